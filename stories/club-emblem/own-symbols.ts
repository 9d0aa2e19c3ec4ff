import { html } from 'lit';
import { credits } from '../../components/heraldry/register.js';
import type { OnedrawErrorEvent } from '../../components/index.js';

/** On an opaque background, off centre, and with detail that is only in colour. */
const SAMPLE = new Blob(
  [
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 160 130">
      <path d="M0 0h160v130H0z" fill="#fff"/>
      <circle cx="66" cy="60" r="46" fill="#f9a825"/>
      <path d="M22 73q11-8 22 0t22 0t22 0t22 0a46 46 0 0 1-88 0z" fill="#29a3e0"/>
      <path d="M64 24v38H42zM69 32l19 30H69zM42 66h48l-8 10H50z" fill="#14213d"/>
    </svg>`,
  ],
  { type: 'image/svg+xml' },
);

const pageOf = ({ target }: Event) => (target as Element).closest('main') as HTMLElement;

function say(event: Event, message: string) {
  (pageOf(event).querySelector('output') as HTMLOutputElement).value = message;
}

function choose(event: Event) {
  const file = (event.target as HTMLInputElement).files?.[0] ?? SAMPLE;
  say(event, '');
  for (const emblem of pageOf(event).querySelectorAll('club-emblem')) {
    if (emblem.symbolSrc) emblem.symbolSrc = file;
  }
}

const inMode = (mode: string) =>
  html`<figure>
    ${[220, 64, 32].map(
      (size) =>
        html`<club-emblem
          style="width: ${size}px"
          .symbolSrc=${SAMPLE}
          symbol-mode=${mode}
          text="Saltmouth"
          banner="scroll"
          pattern="hoops"
          primary-color="midnight"
          secondary-color="sapphire"
          @error=${(event: OnedrawErrorEvent) => say(event, event.message)}
        ></club-emblem>`,
    )}
    <figcaption>symbol-mode="${mode}"</figcaption>
  </figure>`;

export const ownSymbols = () =>
  html`<main class="page" style="--measure: 1180px">
    <header>
      <div>
        <h1>Your own symbol</h1>
        <p>An SVG, PNG or JPEG is trimmed, centred and taken off its background.</p>
      </div>
      <input type="file" accept="image/*" aria-label="Choose a logo" @change=${choose} />
    </header>
    <div class="cards" style="--card: min(420px, 100%)">${['mono', 'color'].map(inMode)}</div>
    <p><output></output></p>
    <h2>import 'onedraw/heraldry'</h2>
    <div class="cards" style="--card: 136px">
      ${credits.map(
        ({ name, author, source }) =>
          html`<figure>
            <club-emblem
              style="width: 120px"
              seed=${name}
              symbol=${name}
              banner="none"
            ></club-emblem>
            <figcaption>
              ${name}<br /><a href=${source} style="color: inherit">${author}</a>
            </figcaption>
          </figure>`,
      )}
    </div>
    <p style="margin-top: 16px">
      Icons from game-icons.net, under
      <a href=${credits[0].license} style="color: inherit">CC BY 3.0</a>. Recoloured and outlined.
    </p>
  </main>`;
