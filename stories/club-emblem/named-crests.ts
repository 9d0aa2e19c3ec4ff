import { html, nothing } from 'lit';
import { banners } from '../../components/club-emblem/design/index.js';
import type { ClubEmblem } from '../../components/index.js';
import { league } from './clubs.js';

const FEATURED = [
  { text: 'Ravenmoor Athletic', banner: 'scroll', symbol: 'feather' },
  { text: 'ATLÉTICO DEL SUR', banner: 'arch', monogram: 'AS' },
  { text: 'نادي الواحة', banner: 'ribbon', symbol: 'palm' },
  { text: '青葉ユナイテッド', banner: 'wave', monogram: '青' },
  { text: 'Зорі Карпат', banner: 'laurel', symbol: 'mountain' },
];
const FONTS = { Sans: '', Serif: 'Georgia, serif', Mono: 'ui-monospace, monospace' };

const pageOf = ({ target }: Event) => (target as Element).closest('main') as HTMLElement;

function rename(event: Event) {
  const emblem = pageOf(event).querySelector('club-emblem') as ClubEmblem;
  emblem.text = (event.target as HTMLInputElement).value;
}

export function namedCrests() {
  return html`<main class="page wide">
    <header>
      <div>
        <h1>Named crests</h1>
        <p>Any script, in the page's font. 500 different names are still one draw.</p>
      </div>
      <div class="row">
        <input
          aria-label="The first club's name"
          value=${FEATURED[0].text}
          maxlength="60"
          style="padding: 8px 12px; border: 1px solid var(--line); border-radius: 8px; background: var(--panel); color: inherit; font: inherit"
          @input=${rename}
        />
        ${Object.entries(FONTS).map(
          ([label, family]) =>
            html`<button
              @click=${(event: Event) => pageOf(event).style.setProperty('--crest-font', family)}
            >
              ${label}
            </button>`,
        )}
        <render-stats compact></render-stats>
      </div>
    </header>
    <div style="font-family: var(--crest-font)">
      <div class="row centred">
        ${FEATURED.map(
          ({ text, banner, symbol, monogram }) =>
            html`<club-emblem
              style="width: clamp(105px, 16vw, 220px)"
              seed=${text}
              text=${text}
              banner=${banner}
              symbol=${symbol ?? nothing}
              monogram=${monogram ?? nothing}
            ></club-emblem>`,
        )}
      </div>
      <div class="row centred">
        ${league().map(
          ({ name }, at) =>
            html`<club-emblem
              style="width: 112px"
              loading="eager"
              seed=${name}
              text=${name}
              banner=${at % banners.length}
            ></club-emblem>`,
        )}
      </div>
    </div>
  </main>`;
}
