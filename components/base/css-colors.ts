import { css, type ReactiveElement } from 'lit';
import { fromChannels, fromHex, toHex, type Rgba } from './rgba.js';

/** Colours whose value depends on where the element is: variables, `currentColor`, system colours. */
const CONTEXTUAL =
  /\b(?:(?:var|env|attr|if|light-dark)\(|currentcolor|accent|active|button|canvas|field|graytext|highlight|link|mark|selected|visited)/i;
const MAX_CACHED = 1024;

const cache = new Map<string, Rgba | undefined>();
let parser: OffscreenCanvasRenderingContext2D | null;

/** Reads `color(srgb r g b / a)`, in which browsers serialise mixed and relative colours. */
function fromSrgb(serialised: string): Rgba | undefined {
  if (!serialised.startsWith('color(srgb ')) return undefined;
  const [red, green, blue, alpha = 1] = serialised
    .slice(11, -1)
    .split(/[\s/]+/)
    .map((value) => Number(value) || 0);
  return fromChannels(red * 255, green * 255, blue * 255, alpha * 255);
}

function parse(text: string): Rgba | undefined {
  const context = (parser ??= new OffscreenCanvas(1, 1).getContext('2d'));
  if (!context || CONTEXTUAL.test(text)) return undefined;
  // A canvas ignores a bad colour and keeps its last, so a gradient left in place marks one.
  context.fillStyle = context.createLinearGradient(0, 0, 0, 0);
  context.fillStyle = text;
  const read: unknown = context.fillStyle;
  if (typeof read !== 'string') return undefined;
  if (read.startsWith('#')) return fromHex(read);
  // Firefox gives every translucent colour in this form.
  if (read.startsWith('rgba(')) {
    const [red, green, blue, alpha] = read.slice(5).split(',').map(parseFloat);
    return fromChannels(red, green, blue, alpha * 255);
  }
  context.fillStyle = `rgb(from ${read} r g b / alpha)`;
  return fromSrgb(context.fillStyle);
}

/** The value of any CSS colour that means the same everywhere. */
export function readCssColor(text: string): Rgba | undefined {
  if (!cache.has(text)) {
    if (cache.size >= MAX_CACHED) cache.clear();
    cache.set(text, parse(text));
  }
  return cache.get(text);
}

/**
 * Follows an element's contextual colours. Each gets an empty child whose style depends on it,
 * and a transition on that child reports a change of theme, so nothing is polled.
 */
export class ContextualColors {
  static readonly styles = css`
    .probe {
      display: contents;
      forced-color-adjust: none;
      background-color: color-mix(in srgb, var(--probed), var(--probed));
      /* A property in transition reads back in another form, so a second one does the watching. */
      outline-color: color-mix(in srgb, var(--probed), var(--probed));
      transition:
        outline-color 1ms step-start,
        color 1ms step-start;
    }
  `;

  #probes?: Map<string, { probe: HTMLElement; hex?: string }>;

  constructor(readonly host: ReactiveElement) {}

  get active(): boolean {
    return !!this.#probes?.size;
  }

  /** Sets the colours in use. Others than contextual ones are ignored. */
  follow(colors: readonly unknown[]) {
    const contextual = colors.filter(
      (color) => typeof color === 'string' && CONTEXTUAL.test(color),
    );
    for (const [color, { probe }] of this.#probes ?? []) {
      if (contextual.includes(color)) continue;
      probe.remove();
      this.#probes?.delete(color);
    }
    for (const color of contextual as string[]) {
      if (this.#probes?.has(color)) continue;
      const probe = Object.assign(document.createElement('span'), { className: 'probe' });
      probe.style.setProperty('--probed', color);
      probe.addEventListener('transitionrun', () => this.host.requestUpdate());
      this.host.renderRoot.append(probe);
      (this.#probes ??= new Map()).set(color, { probe });
    }
  }

  /**
   * A contextual colour's present value as hex. Any other colour, and one that the page doesn't
   * define, comes back as it is. A detached element has the last value seen, or none.
   */
  resolve<Color>(color: Color): Color | string | undefined {
    const entry = this.#probes?.get(color as string);
    if (!entry) return color;
    if (!this.host.isConnected) return entry.hex;
    const value = fromSrgb(getComputedStyle(entry.probe).backgroundColor);
    entry.hex = value === undefined ? undefined : toHex(value);
    return entry.hex ?? color;
  }
}
