import { css, type ReactiveElement } from 'lit';
import { CONTEXTUAL, fromSrgb } from '../base/css-colors.js';
import { toHex } from '../base/rgba.js';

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
