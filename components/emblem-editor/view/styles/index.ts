import { controlStyles } from './controls.js';
import { forcedColorStyles } from './forced-colors.js';
import { frameStyles } from './frame.js';
import { panelStyles } from './panels.js';

export const styles = [controlStyles, frameStyles, panelStyles, forcedColorStyles];
