import './club-emblem/register.js';
import './coin-field/register.js';

export * from './classes.js';
