import { mdiDiceMultiple, mdiRedoVariant, mdiUndoVariant } from '@mdi/js';
import { html, nothing } from 'lit';
import type { OnedrawErrorEvent } from '../../base/events.js';
import { encode } from '../../club-emblem/design/code.js';
import { hexOf } from './color-panel.js';
import type { Context } from './context.js';
import { icon, thumbnail } from './controls.js';
import { centreName } from './part-panel.js';

export type Command = 'undo' | 'redo' | 'shuffle';

export function describe(context: Context): string {
  const { crest, labels } = context;
  const { shield, pattern, banner, text = '' } = crest.design;
  const parts = labels.say('preview', {
    shield: labels.name('shield', shield),
    pattern: labels.name('pattern', pattern),
    symbol: centreName(context),
    banner: labels.name('banner', banner),
  });
  return `${parts} ${text}`.trim();
}

export interface StageControls {
  canUndo: boolean;
  canRedo: boolean;
  run: (command: Command) => void;
  onError: (event: OnedrawErrorEvent) => void;
}

export function stage(context: Context, { canUndo, canRedo, run, onError }: StageControls) {
  const { crest, choices, labels } = context;
  // Not `disabled`, which would drop the focus at the end of the history.
  const step = (command: Command, path: string, possible: boolean) =>
    html`<button
      type="button"
      id=${command}
      part="button"
      class="step"
      title=${labels.say(command)}
      aria-label=${labels.say(command)}
      aria-disabled=${!possible}
      @click=${() => possible && run(command)}
    >
      ${icon(path)}
    </button>`;
  return html`<div
    part="stage"
    .style=${`--_glow: ${hexOf(crest.design.primaryColor).slice(0, 7)}`}
  >
    <div class="plinth">
      <club-emblem
        part="preview"
        alt=${describe(context)}
        .code=${encode(crest.design)}
        .symbolSrc=${crest.logo ?? null}
        .symbolMode=${crest.logoMode}
        @error=${onError}
      ></club-emblem>
    </div>
    <div part="samples">${thumbnail(crest)}${thumbnail(crest)}${thumbnail(crest)}</div>
    <div part="toolbar">
      ${
        choices.features.includes('shuffle')
          ? html`<button
              type="button"
              id="shuffle"
              part="button shuffle"
              @click=${() => run('shuffle')}
            >
              ${icon(mdiDiceMultiple)}${labels.say('shuffle')}
            </button>`
          : nothing
      }
      ${step('undo', mdiUndoVariant, canUndo)} ${step('redo', mdiRedoVariant, canRedo)}
    </div>
  </div>`;
}
