import { define } from '../base/define.js';
import '../club-emblem/register.js';
import { EmblemEditor } from './emblem-editor.js';

define('emblem-editor', EmblemEditor);

export * from '../base/page-controls.js';
export * from '../club-emblem/own-parts.js';
export { EmblemEditor };
