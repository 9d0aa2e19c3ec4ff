import { mdiTrayArrowDown } from '@mdi/js';
import { html } from 'lit';
import { MAX_SIDE } from '../../base/blob-request.js';
import type { Context } from './context.js';
import { icon, noteFor, problem } from './controls.js';

/** Long enough for a browser that asks where to save before it reads the file. */
const URL_LIFE = 60_000;

export function saveFile(blob: Blob, text = '') {
  const words = text.toLowerCase().match(/[\p{L}\p{M}\p{N}]+/gu) ?? ['emblem'];
  const href = URL.createObjectURL(blob);
  Object.assign(document.createElement('a'), { href, download: `${words.join('-')}.png` }).click();
  setTimeout(() => URL.revokeObjectURL(href), URL_LIFE);
}

export function downloadRow(context: Context, busy: boolean, download: (size: number) => void) {
  const { labels, setNote } = context;
  const submit = (event: Event) => {
    const field = (event.currentTarget as Element).parentElement?.querySelector('input');
    if (busy || !field) return;
    if (field.validity.valid) return download(field.valueAsNumber);
    setNote({ field: 'size', problem: labels.say('sizeInvalid', { min: 1, max: MAX_SIDE }) });
    field.focus();
  };
  const refused = !!noteFor(context, 'size');
  return html`<div part="download">
    ${problem(context, 'size')}
    <label for="size">${labels.say('size')}</label>
    <input
      id="size"
      part="field"
      type="number"
      inputmode="numeric"
      required
      min="1"
      max=${MAX_SIDE}
      value="1024"
      aria-invalid=${refused}
      aria-describedby="size-problem"
      @input=${() => refused && setNote()}
      @keydown=${(event: KeyboardEvent) => event.key === 'Enter' && submit(event)}
    />
    <button type="button" id="download" part="button" aria-disabled=${busy} @click=${submit}>
      ${icon(mdiTrayArrowDown)}${labels.say('download')}
    </button>
  </div>`;
}
