import { html, render } from 'lit';
import type { ClubEmblem } from '../../components/index.js';
import '../skinned-avatar/avatars.css';
import { weightSlider } from '../skinned-avatar/fields.js';
import { everyFrame, prefersStillness } from '../support/every-frame.js';
import './cloth.css';
import { league } from './clubs.js';

const SHAPES = ['arch', 'droop', 'furl'] as const;
const MOST = { arch: 1, droop: 1, furl: 1, wave: 2, turn: 360 };
const FLIP_SECONDS = 0.9;

const crest = (shapes: string, wave: number, turn = 0) =>
  html`<club-emblem
    seed="Ravenmoor Athletic"
    banner="ribbon"
    text="Ravenmoor"
    shapes=${shapes}
    wave=${wave}
    turn=${turn}
  ></club-emblem>`;

const sample = (caption: string, emblem: unknown) =>
  html`<figure>
    ${emblem}
    <figcaption><code>${caption}</code></figcaption>
  </figure>`;

/** Turns the emblem over, with its banner gathered in while it is edge on. */
function flip(emblem: ClubEmblem, revealed: () => boolean) {
  let progress = prefersStillness() ? 1 : 0;
  const [from, faceUp] = [emblem.turn, revealed()];
  everyFrame(emblem, (seconds) => {
    if (revealed() !== faceUp) return false;
    progress = Math.min(progress + seconds / FLIP_SECONDS, 1);
    emblem.turn = from + ((faceUp ? 0 : 180) - from) * (1 - (1 - progress) ** 3);
    emblem.setShape('furl', 0.8 * Math.sin((emblem.turn / 180) * Math.PI));
    return progress < 1;
  });
}

export function cloth(): HTMLElement {
  const page = Object.assign(document.createElement('main'), { className: 'page cloth' });
  const amounts = { arch: 0.6, droop: 0, furl: 0, wave: 1, turn: 0 };
  const draw = league()
    .slice(0, 4)
    .map(({ name }) => ({ name, revealed: false }));

  const card = (ticket: (typeof draw)[number]) =>
    html`<button
      aria-pressed=${ticket.revealed}
      @click=${({ currentTarget }: Event) => {
        ticket.revealed = !ticket.revealed;
        flip((currentTarget as Element).firstElementChild as ClubEmblem, () => ticket.revealed);
        show();
      }}
    >
      <club-emblem
        seed=${ticket.name}
        banner="scroll"
        text=${ticket.name}
        turn="180"
        trim-color="bullion"
        alt=""
      ></club-emblem>
      ${ticket.revealed ? ticket.name : 'Reveal'}
    </button>`;

  function show() {
    const shapes = SHAPES.map((shape) => `${shape}:${amounts[shape]}`).join(' ');
    const template = html`<header>
        <div>
          <h1>Cloth and turns</h1>
          <p>The banner bends by three shapes and ripples, and the whole crest turns over.</p>
        </div>
      </header>
      <div class="loom">
        <div class="panel">${crest(shapes, amounts.wave, amounts.turn)}</div>
        <div class="panel">
          ${(Object.keys(amounts) as (keyof typeof amounts)[]).map((name) =>
            weightSlider(
              name,
              amounts[name],
              (amount) => {
                amounts[name] = amount;
                show();
              },
              MOST[name],
            ),
          )}
        </div>
        <div class="cards">
          ${SHAPES.map((shape) => sample(`${shape}:1`, crest(`${shape}:1`, 0)))}
          ${sample('wave', crest('', 1))}
        </div>
      </div>
      <h2>The cup draw</h2>
      <div class="cup-draw">${draw.map(card)}</div>`;
    render(template, page);
  }

  show();
  return page;
}
