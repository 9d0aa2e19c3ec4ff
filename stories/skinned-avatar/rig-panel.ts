import { html, render } from 'lit';
import type { SkinnedAvatar } from '../../components/index.js';
import { choice, weightSlider } from './fields.js';

const FRAMINGS = ['body', 'bust', 'face'] as const;

/** Fills `panel` with controls for whatever clips and shapes the avatar's model has. */
export function showRig(avatar: SkinnedAvatar, panel: HTMLElement) {
  const { availableAnimations: clips, availableShapes: shapes } = avatar;
  const held = new Map(Object.entries((avatar.shapes ?? {}) as Record<string, number>));
  const change = (changes: Partial<SkinnedAvatar>) =>
    showRig(Object.assign(avatar, changes), panel);

  const template = html`
    ${choice('Framing', FRAMINGS, avatar.framing, (framing) => change({ framing }))}
    ${
      clips.length
        ? html`<div class="with-action">
            ${choice('Clips', clips, avatar.animationName || clips[0], (animationName) =>
              change({ animationName, paused: false }),
            )}
            <button @click=${() => change({ paused: !avatar.paused })}>
              ${avatar.paused ? 'Play' : 'Pause'}
            </button>
          </div>`
        : html`<p>This model has no clips.</p>`
    }
    ${
      shapes.length
        ? html`<div class="with-action" role="group" aria-label="Shapes">
            <b>Shapes</b>
            <button ?disabled=${!held.size} @click=${() => change({ shapes: null })}>Let go</button>
            <div class="weights">
              ${shapes.map((name) =>
                weightSlider(name, held.get(name), (weight) =>
                  change({ shapes: Object.fromEntries(held.set(name, weight)) }),
                ),
              )}
            </div>
          </div>`
        : html`<p>This model has no shapes.</p>`
    }
  `;
  render(template, panel);
}
