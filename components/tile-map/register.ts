import { define } from '../base/define.js';
import { TileMap } from './tile-map.js';

define('tile-map', TileMap);

export * from '../base/page-controls.js';
export { TileMap };
