import { define } from '../base/define.js';
import { RenderStats } from './render-stats.js';

define('render-stats', RenderStats);

export * from '../base/page-controls.js';
export { RenderStats };
