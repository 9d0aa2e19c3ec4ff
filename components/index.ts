import './club-emblem/register.js';

export * from './classes.js';
