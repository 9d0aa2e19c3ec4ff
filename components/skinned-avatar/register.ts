import { define } from '../base/define.js';
import { SkinnedAvatar } from './skinned-avatar.js';

define('skinned-avatar', SkinnedAvatar);

export * from '../base/page-controls.js';
export { SkinnedAvatar };
