import './club-emblem/register.js';
import './coin-field/register.js';
import './emblem-editor/register.js';
import './render-stats/register.js';
import './skinned-avatar/register.js';
import './tile-map/register.js';

export * from './classes.js';
