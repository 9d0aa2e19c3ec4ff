import {
  mdiFlagVariantOutline,
  mdiFormatText,
  mdiImageOutline,
  mdiLock,
  mdiPaletteOutline,
  mdiShieldOutline,
  mdiStarOutline,
  mdiTextureBox,
} from '@mdi/js';
import { html, nothing } from 'lit';
import { repeat } from 'lit/directives/repeat.js';
import { COLOR_KEYS, PART_KEYS, type PartKey } from '../../club-emblem/design/design.js';
import type { DesignKey } from '../choices.js';
import type { Context } from './context.js';
import { icon, isLocked, partNames } from './controls.js';
import { chooseByKey } from './keys.js';
import type { LabelKey } from './labels.js';

export type TabId = PartKey | 'colors' | 'own';

export interface Tab {
  id: TabId;
  label: LabelKey;
  path: string;
  keys: readonly DesignKey[];
}

const PART_ICONS = {
  shield: mdiShieldOutline,
  pattern: mdiTextureBox,
  symbol: mdiStarOutline,
  banner: mdiFlagVariantOutline,
};

/** A part has no tab where the crest already has the only choice. */
export function tabsFor({ crest, choices }: Context): Tab[] {
  const { features } = choices;
  const open = PART_KEYS.filter((key) => choices[key].some((name) => name !== crest.design[key]));
  const tabs: Tab[] = open.map((id) => ({ id, label: id, path: PART_ICONS[id], keys: [id] }));
  tabs.push({ id: 'colors', label: 'colors', path: mdiPaletteOutline, keys: COLOR_KEYS });
  const words = features.includes('text') || features.includes('monogram');
  const logo = features.includes('logo');
  if (words || logo) {
    const label = words ? (logo ? 'textAndLogo' : 'text') : 'logo';
    tabs.push({ id: 'own', label, path: words ? mdiFormatText : mdiImageOutline, keys: [] });
  }
  return tabs;
}

export function tabList(context: Context, tabs: Tab[], open: TabId, show: (id: TabId) => void) {
  const { labels } = context;
  const tab = ({ id, label, path, keys }: Tab) => {
    const locked = keys.some((key) => isLocked(context, [key]));
    return html`<button
      type="button"
      role="tab"
      id="tab-${id}"
      part=${partNames('tab', id === open)}
      tabindex=${id === open ? 0 : -1}
      aria-selected=${id === open}
      aria-controls="panel"
      aria-description=${locked ? labels.say('locked') : nothing}
      @click=${() => show(id)}
    >
      ${icon(path)}<span>${labels.say(label)}</span>
      ${locked ? html`<span class="badge">${icon(mdiLock)}</span>` : nothing}
    </button>`;
  };
  return html`<div
    part="tabs"
    role="tablist"
    aria-label=${labels.say('sections')}
    @keydown=${chooseByKey}
  >
    ${repeat(tabs, ({ id }) => id, tab)}
  </div>`;
}
