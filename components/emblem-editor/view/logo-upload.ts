import { mdiImagePlusOutline, mdiTrashCanOutline, mdiTrayArrowUp } from '@mdi/js';
import { html, nothing } from 'lit';
import type { OnedrawErrorEvent } from '../../base/events.js';
import { OnedrawError, quote } from '../../base/onedraw-error.js';
import { SYMBOL_MODES } from '../../club-emblem/design/registry.js';
import type { Context } from './context.js';
import { icon, option, problem, thumbnail } from './controls.js';
import { withCentre } from './edits.js';
import { chooseByKey } from './keys.js';

const ACCEPTED = 'image/svg+xml,image/png,image/jpeg,image/webp,image/gif,image/avif';

export function formatBytes(bytes: number, host: Element): string {
  const [unit, amount] = bytes < 1e6 ? ['kilobyte', bytes / 1e3] : ['megabyte', bytes / 1e6];
  const format = { style: 'unit', unit, maximumSignificantDigits: 3 } as const;
  const language = host.closest('[lang]')?.getAttribute('lang') ?? '';
  try {
    return amount.toLocaleString(language, format);
  } catch {
    // `lang` is missing, or isn't a language tag.
    return amount.toLocaleString('en', format);
  }
}

/** Rejects if a file can't be a logo. An emblem is the judge, so the two never disagree. */
export async function checkLogo(file: File, maxBytes: number) {
  if (file.size > maxBytes) {
    const message = `The logo ${quote(file.name)} has ${file.size} bytes, and max-logo-bytes is ${maxBytes}. Use a smaller file.`;
    throw new OnedrawError('too-large', message);
  }
  const emblem = document.createElement('club-emblem');
  let refusal: OnedrawError | undefined;
  emblem.addEventListener('error', (event) => {
    const { error } = event as Event as OnedrawErrorEvent;
    if (!/^(webgl-unavailable|context-lost)$/.test(error.code)) refusal = error;
  });
  emblem.symbolSrc = file;
  await emblem.toBlob({ width: 1 });
  if (refusal) throw refusal;
}

export interface Upload {
  /** The size limit, in words. */
  limit: string;
  /** The name of the file that is being checked. */
  reading?: string;
  take: (file: File) => void;
}

function modes({ crest, labels, edit }: Context) {
  return html`<div
    class="modes"
    role="radiogroup"
    aria-labelledby="logo-title"
    @keydown=${chooseByKey}
  >
    ${SYMBOL_MODES.map((logoMode) => {
      const name = labels.say(logoMode === 'mono' ? 'logoMono' : 'logoColor');
      return option({
        kind: 'tile',
        group: 'logo-mode',
        value: logoMode,
        name,
        selected: logoMode === crest.logoMode,
        content: html`${thumbnail({ ...crest, logoMode })}<span class="caption">${name}</span>`,
        choose: () => edit({ ...crest, logoMode }),
      });
    })}
  </div>`;
}

export function logoUpload(context: Context, { limit, reading, take }: Upload) {
  const { crest, labels, edit } = context;
  const { logo } = crest;
  const inputOf = ({ target }: Event) =>
    (target as Element).closest('[part=upload]')?.querySelector('[type=file]') as HTMLInputElement;
  const chosen = (event: Event) => {
    const input = inputOf(event);
    const file = input.files?.[0];
    // Emptied, so that choosing the same file again counts.
    input.value = '';
    if (file) take(file);
  };
  const remove = (event: Event) => {
    inputOf(event).focus();
    edit(withCentre(crest, { logo: undefined }));
  };
  const hint = logo ? ((logo as File).name ?? '') : labels.say('logoHint', { size: limit });
  return html`<div class="labelled logo" role="group" aria-labelledby="logo-title">
    <span id="logo-title">${labels.say('logo')}</span>
    <div part="upload" class=${logo ? 'filled' : ''}>
      ${logo ? modes(context) : icon(mdiImagePlusOutline)}
      <div class="actions">
        <label part="button">
          <input
            type="file"
            title=""
            accept=${ACCEPTED}
            aria-describedby="logo-hint logo-problem"
            @change=${chosen}
          />
          ${icon(mdiTrayArrowUp)}${labels.say(logo ? 'logoReplace' : 'logoUpload')}
        </label>
        ${
          logo
            ? html`<button type="button" id="remove-logo" part="button" @click=${remove}>
                ${icon(mdiTrashCanOutline)}${labels.say('logoRemove')}
              </button>`
            : nothing
        }
      </div>
      <p class="hint" id="logo-hint" role="status" dir="auto">
        ${reading ? labels.say('logoReading', { name: reading }) : hint}
      </p>
      ${problem(context, 'logo')}
    </div>
  </div>`;
}
