import { html } from 'lit';
import { repeat } from 'lit/directives/repeat.js';
import { NONE, type PartKey } from '../../club-emblem/design/design.js';
import type { Crest } from '../crest.js';
import type { Context } from './context.js';
import { heading, lock, option, thumbnail } from './controls.js';
import { withCentre, withDesign } from './edits.js';
import { chooseByKey } from './keys.js';

interface Offer {
  value: string;
  name: string;
  selected: boolean;
  /** The crest that choosing it gives. */
  crest: Crest;
}

/** What stands in the symbol's place, by name. */
export function centreName({ crest, labels }: Context): string {
  if (crest.logo) return labels.say('logo');
  return crest.design.monogram
    ? labels.say('monogram')
    : labels.name('symbol', crest.design.symbol);
}

/** The logo and monogram, where there are any, as tiles among the symbols. */
function ownSymbols({ crest, labels }: Context): Offer[] {
  const logo = crest.logo ?? crest.spare?.logo;
  const monogram = crest.design.monogram ?? crest.spare?.monogram;
  const offer = (value: 'logo' | 'monogram', selected: boolean, crest: Crest) => ({
    value: `own:${value}`,
    name: labels.say(value),
    selected,
    crest,
  });
  const monogramShown = !crest.logo && !!crest.design.monogram;
  return [
    ...(logo ? [offer('logo', !!crest.logo, withCentre(crest, { logo }))] : []),
    ...(monogram ? [offer('monogram', monogramShown, withCentre(crest, { monogram }))] : []),
  ];
}

function offers(context: Context, key: PartKey): Offer[] {
  const { crest, choices, labels } = context;
  const own = key === 'symbol' ? ownSymbols(context) : [];
  const replaced = own.some(({ selected }) => selected);
  const listed = choices[key].map((value) => ({
    value,
    name: labels.name(key, value),
    selected: !replaced && crest.design[key] === value,
    crest:
      key === 'symbol' ? withCentre(crest, { symbol: value }) : withDesign(crest, { [key]: value }),
  }));
  return [...own, ...listed];
}

/** A thumbnail leaves out what would cover its own part. */
function uncovered(crest: Crest, key: PartKey): Crest {
  if (key === 'banner') return crest;
  const bare = withDesign(crest, { banner: NONE, text: undefined });
  return key === 'pattern' ? withCentre(bare, { symbol: NONE }) : bare;
}

export function partPanel(context: Context, key: PartKey) {
  const { crest, labels, edit } = context;
  const title = labels.say(key);
  const current = key === 'symbol' ? centreName(context) : labels.name(key, crest.design[key]);
  const tile = ({ crest, ...offer }: Offer) =>
    option({
      ...offer,
      kind: 'tile',
      group: key,
      content: thumbnail(uncovered(crest, key)),
      choose: () => edit(crest),
    });
  return html`${heading(title, current, lock(context, [key], title))}
    <div class="scroller">
      <div class="tiles ${key}" role="radiogroup" aria-labelledby="title" @keydown=${chooseByKey}>
        ${repeat(offers(context, key), ({ value }) => value, tile)}
      </div>
    </div>`;
}
