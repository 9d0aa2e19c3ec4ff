import { define } from '../base/define.js';
import { ClubEmblem } from './club-emblem.js';

define('club-emblem', ClubEmblem);

export * from '../base/page-controls.js';
export * from './own-parts.js';
export { ClubEmblem };
