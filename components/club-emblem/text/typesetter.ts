import type { ReactiveController, ReactiveElement } from 'lit';
import type { Additions } from '../design/artwork.js';
import type { Font } from '../design/lettering.js';
import { cssFont } from './paint-letters.js';
import { setMonogram, setText } from './set-letters.js';

/** How long a page itself waits for a font before it shows another, in milliseconds. */
const FONT_PATIENCE = 3000;

/** A transition reports a change of font: `ch` and `ex` change when another face takes over. */
const PROBE_STYLE = `
  display: contents;
  flex-basis: calc(900ch + 700ex);
  transition: 1ms step-start allow-discrete;
  transition-property: flex-basis, font-family, font-weight, font-style;
`;

/** An empty string stands for none. */
export interface Words {
  text: string;
  monogram: string;
  /** The length that the text may take. */
  room: number;
}

const connected = new Set<Typesetter>();
const recheckAll = () => connected.forEach((typesetter) => typesetter.recheck());

/** Sets one emblem's text and monogram in its font, and again whenever that font changes. */
export class Typesetter implements ReactiveController {
  readonly #probe = Object.assign(document.createElement('span'), { style: PROBE_STYLE });
  #words: Words;
  /** A detached element has no style, and keeps the last that it had. */
  #font: Font = { family: 'sans-serif', weight: '700', style: 'normal' };
  /** What was last asked of `document.fonts`, and whether it is still being waited for. */
  #request?: { key: string; pending: boolean };
  #shown?: { text?: ReturnType<typeof setText>; monogram?: ReturnType<typeof setMonogram> };

  constructor(
    readonly host: ReactiveElement,
    words: Words,
    readonly redraw: () => void,
  ) {
    this.#words = words;
    this.#probe.addEventListener('transitionrun', () => this.recheck());
    host.addController(this);
  }

  get awaitingFont(): boolean {
    return !!this.#request?.pending;
  }

  hostConnected() {
    connected.add(this);
    document.fonts.addEventListener('loadingdone', recheckAll);
  }

  hostDisconnected() {
    connected.delete(this);
  }

  recheck() {
    this.host.requestUpdate();
  }

  /** Call this when styles can be read. */
  follow(words: Words) {
    const before = this.#shown;
    this.#words = words;
    const { text, monogram } = this.#set();
    if (text !== before?.text || monogram !== before?.monogram) this.redraw();
  }

  additions(): Additions {
    const { text, monogram } = this.#shown ?? this.#set();
    return { lettering: text?.result, charge: monogram?.result };
  }

  #set() {
    const { text, monogram, room } = this.#words;
    const style = getComputedStyle(this.host);
    if (style.fontFamily) {
      this.#font = { family: style.fontFamily, weight: style.fontWeight, style: style.fontStyle };
    }
    this.#loadFont(text + monogram);
    // Added after the frame's reading of styles, which a new node would make start again.
    if (!this.#probe.parentNode) queueMicrotask(() => this.host.renderRoot.append(this.#probe));
    return (this.#shown = {
      text: text ? setText(text, this.#font, room, this.#shown?.text) : undefined,
      monogram: monogram ? setMonogram(monogram, this.#font, this.#shown?.monogram) : undefined,
    });
  }

  #loadFont(letters: string) {
    const font = cssFont(this.#font);
    const key = font + letters;
    if (key === this.#request?.key && this.#request.pending) return;
    const asked = key === this.#request?.key;
    const request = { key, pending: false };
    this.#request = request;
    if (asked || !letters || document.fonts.check(font, letters)) return;
    request.pending = true;
    const carryOn = () => {
      clearTimeout(timer);
      request.pending = false;
      this.redraw();
    };
    const timer = setTimeout(carryOn, FONT_PATIENCE);
    // A font that fails leaves the next in the family, as it does for the page's own text.
    document.fonts.load(font, letters).then(carryOn, carryOn);
  }
}
