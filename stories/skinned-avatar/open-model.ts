import { html } from 'lit';
import { openerPage } from '../support/opener-page.js';
import { showRig } from './rig-panel.js';

export function openModel(): HTMLElement {
  const avatar = Object.assign(document.createElement('skinned-avatar'), {
    className: 'spotlit',
    autoplay: true,
    cameraControls: true,
  });
  const panel = Object.assign(document.createElement('aside'), { className: 'panel rig' });
  avatar.addEventListener('load', () => {
    showRig(avatar, panel);
    panel.hidden = false;
  });
  panel.hidden = true;
  return openerPage({
    viewer: avatar,
    noun: 'model',
    summary: 'glTF or VRM.',
    invitation:
      'Drop a .glb or a .vrm here, or a .gltf with its buffers and images, or their whole folder.',
    extensions: ['.glb', '.vrm', '.gltf'],
    reset() {
      const chosen = ['animationName', 'paused', 'shapes', 'framing', 'cameraOrbit'];
      Object.assign(avatar, Object.fromEntries(chosen.map((name) => [name, null])));
      panel.hidden = true;
    },
    layout: () => html`<div class="studio">${avatar}${panel}</div>`,
  });
}
