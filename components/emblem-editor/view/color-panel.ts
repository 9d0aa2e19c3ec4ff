import { html, nothing } from 'lit';
import { live } from 'lit/directives/live.js';
import { readCssColor } from '../../base/css-colors.js';
import { toHex } from '../../base/rgba.js';
import { colorValue } from '../../club-emblem/design/colors.js';
import {
  COLOR_KEYS,
  NONE,
  PARTS,
  SWATCHES,
  type ColorKey,
} from '../../club-emblem/design/design.js';
import { readColor } from '../../club-emblem/design/read-design.js';
import type { Crest } from '../crest.js';
import type { Context } from './context.js';
import { heading, lock, noteFor, option, problem, typedIn } from './controls.js';
import { withDesign } from './edits.js';
import { chooseByKey } from './keys.js';

export const hexOf = (color: string) => toHex(colorValue(color));

/** A design holds a registered colour by its value. */
const nameOf = (color: string) => SWATCHES.entries.find(({ hex }) => hex === color)?.name ?? color;

/** The `style` property is allowed under a strict policy, where the attribute is not. */
const paint = (color: string) =>
  html`<span class="paint" .style=${`--_paint: ${hexOf(color)}`}></span>`;

function isShown({ design, logo, logoMode }: Crest, key: ColorKey): boolean {
  const pattern = PARTS.pattern.get(design.pattern);
  if (key === 'secondaryColor') return !!pattern?.secondary;
  if (key === 'tertiaryColor') return !!pattern?.tertiary;
  if (key !== 'symbolColor' || design.text) return true;
  return logo ? logoMode === 'mono' : !!design.monogram || design.symbol !== NONE;
}

/** Five colours to choose between, and the swatches for the chosen one. */
export class ColorPanel {
  key: ColorKey = 'primaryColor';

  render(context: Context) {
    const { crest, choices, labels, edit } = context;
    const { key } = this;
    const color = crest.design[key];
    const chosen = choices.colors.find((offered) => hexOf(offered) === hexOf(color));
    const title = labels.say('colorOf', { name: labels.say(key) });
    const swatch = (value: string) =>
      option({
        kind: 'swatch',
        group: 'swatch',
        value,
        name: labels.name('color', nameOf(value)),
        selected: value === chosen,
        content: paint(value),
        choose: () => edit(withDesign(crest, { [key]: value })),
      });
    const lockAll = lock(context, COLOR_KEYS, labels.say('colors'));
    return html`${heading(title, labels.name('color', nameOf(color)), lockAll)}
      <div class="scroller">
        <div class="slots" role="group" aria-label=${labels.say('colors')} @keydown=${chooseByKey}>
          ${COLOR_KEYS.map((slot) => this.#slot(context, slot))}
          ${COLOR_KEYS.map((slot) =>
            lock(context, [slot], labels.say('colorOf', { name: labels.say(slot) })),
          )}
        </div>
        <div class="swatches" role="radiogroup" aria-labelledby="title" @keydown=${chooseByKey}>
          ${choices.colors.map(swatch)}
        </div>
        ${choices.features.includes('free-colors') ? this.#freeColor(context) : nothing}
        <p class="hint" role="status">${isShown(crest, key) ? '' : labels.say('colorUnused')}</p>
      </div>`;
  }

  #slot({ crest, labels, setNote }: Context, key: ColorKey) {
    return option({
      kind: 'tile',
      group: 'slot',
      value: key,
      name: labels.say('colorOf', { name: labels.say(key) }),
      selected: key === this.key,
      content: html`${paint(crest.design[key])}<span class="caption">${labels.say(key)}</span>`,
      choose: () => {
        this.key = key;
        setNote();
      },
    });
  }

  #freeColor(context: Context) {
    const { crest, labels, edit, finish, setNote } = context;
    const { key } = this;
    const hex = hexOf(crest.design[key]);
    const note = noteFor(context, 'color');
    const enter = (event: Event) => {
      const typed = typedIn(event);
      const color = readColor(typed.trim().replace(/^[\da-f]{3,8}$/i, '#$&'), readCssColor);
      if (color) edit(withDesign(crest, { [key]: color }));
      const refused = !color && typed.trim();
      setNote(refused ? { field: 'color', typed, problem: labels.say('colorUnknown') } : undefined);
    };
    return html`<div class="free">
        <label class="picker" part="button">
          <input
            type="color"
            .value=${live(hex.slice(0, 7))}
            @input=${(event: Event) => edit(withDesign(crest, { [key]: typedIn(event) }), key)}
            @change=${finish}
          />
          <span class="wheel"></span>${labels.say('anyColor')}
        </label>
        <input
          id="color"
          part="field"
          dir="ltr"
          autocomplete="off"
          autocapitalize="off"
          spellcheck="false"
          aria-label=${labels.say('colorValue')}
          aria-invalid=${!!note?.problem}
          aria-describedby="color-problem"
          .value=${live(note?.typed ?? hex)}
          @input=${(event: Event) => setNote({ field: 'color', typed: typedIn(event) })}
          @change=${enter}
        />
      </div>
      ${problem(context, 'color')}`;
  }
}
