import { mdiAlertCircleOutline, mdiLock, mdiLockOpenVariantOutline } from '@mdi/js';
import { html, nothing } from 'lit';
import { live } from 'lit/directives/live.js';
import { encode } from '../../club-emblem/design/code.js';
import type { DesignKey } from '../choices.js';
import type { Crest } from '../crest.js';
import type { Context } from './context.js';

export const icon = (path: string) =>
  html`<svg viewBox="0 0 24 24" aria-hidden="true"><path d=${path}></path></svg>`;

export const partNames = (name: string, selected: boolean) =>
  selected ? `${name} selected` : name;

export const thumbnail = ({ design, logo, logoMode }: Crest) =>
  html`<club-emblem
    alt=""
    .code=${encode(design)}
    .symbolSrc=${logo ?? null}
    .symbolMode=${logoMode}
  ></club-emblem>`;

export interface Option {
  kind: 'tile' | 'swatch';
  group: string;
  value: string;
  name: string;
  selected: boolean;
  content: unknown;
  choose: () => void;
}

/** A radio button that covers its picture. */
export const option = ({ kind, group, value, name, selected, content, choose }: Option) =>
  html`<label part=${partNames(kind, selected)} title=${name}>
    <input
      type="radio"
      name=${group}
      value=${value}
      aria-label=${name}
      .checked=${live(selected)}
      @change=${choose}
    />
    ${content}
  </label>`;

export const isLocked = ({ choices }: Context, keys: readonly DesignKey[]) =>
  keys.every((key) => choices.locks.includes(key));

export function lock(context: Context, keys: readonly DesignKey[], name: string) {
  const { labels, choices, setLocked } = context;
  if (!choices.features.includes('shuffle')) return nothing;
  const locked = isLocked(context, keys);
  const word = labels.say(keys.length > 1 ? 'lockAll' : 'lock');
  return html`<button
    type="button"
    part=${partNames('lock', locked)}
    aria-label=${labels.say('lockNamed', { lock: word, name })}
    aria-pressed=${locked}
    title=${labels.say('lockHint')}
    @click=${() => setLocked(keys, !locked)}
  >
    ${icon(locked ? mdiLock : mdiLockOpenVariantOutline)}<span>${word}</span>
  </button>`;
}

export const heading = (title: string, value: string, aside: unknown = nothing) =>
  html`<div part="heading">
    <p><span id="title">${title}</span> <strong dir="auto">${value}</strong></p>
    ${aside}
  </div>`;

export const noteFor = ({ note }: Context, field: string) =>
  note?.field === field ? note : undefined;

/** The alert is always there, since one that arrives with its text may not be read out. */
export function problem(context: Context, field: string) {
  const message = noteFor(context, field)?.problem;
  return html`<div role="alert" id="${field}-problem">
    ${
      message
        ? html`<p part="problem">${icon(mdiAlertCircleOutline)}<span>${message}</span></p>`
        : nothing
    }
  </div>`;
}

export const typedIn = ({ target }: Event) => (target as HTMLInputElement).value;
