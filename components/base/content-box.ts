export interface Size {
  width: number;
  height: number;
}

/** Equal but for the snapping of layout. No size is the same as an empty one. */
export const sameSize = (a?: Size, b?: Size) =>
  Math.abs((a?.width ?? 0) - (b?.width ?? 0)) + Math.abs((a?.height ?? 0) - (b?.height ?? 0)) < 0.2;

/** Whole pixels for a size at a scale, scaled down further if a side would pass `maxSide`. */
export function pixelSize({ width, height }: Size, scale: number, maxSide = Infinity): Size {
  const fitted = Math.min(scale, maxSide / Math.max(width, height));
  const whole = (length: number) => Math.max(1, Math.round(length * fitted));
  return { width: whole(width), height: whole(height) };
}

const pixels = (length: string) => (length.endsWith('px') ? parseFloat(length) : NaN);

const nonEmpty = (width: number, height: number) =>
  width > 0 && height > 0 ? { width, height } : undefined;

/** An element's content size in CSS pixels, unaffected by transforms, from styles or an observer. */
export class ContentBox {
  /** The last size that wasn't empty, or else the default. */
  lastKnown: Size;
  /** The effect of the CSS `zoom` property. */
  zoom = 1;
  /** `display: inline` takes the box away, and its size is then what the styles ask for. */
  inline = false;
  #size?: Size;
  #observed?: Size;
  #trusted = false;

  /** @param reobserve Has the observer report once more, even if it has seen no change. */
  constructor(
    readonly element: Element,
    readonly defaultSize: Size,
    readonly reobserve: () => void,
  ) {
    this.lastKnown = defaultSize;
  }

  /** Whether the observer last saw no box. */
  get hidden(): boolean {
    return this.#observed?.width === 0;
  }

  /** Makes the next `measure()` read the styles. */
  distrust() {
    this.#trusted = false;
  }

  /** Takes the observer's word, and returns whether the picture may need another size. */
  observe(width: number, height: number): boolean {
    const size = nonEmpty(width, height);
    this.#observed = size ?? { width: 0, height: 0 };
    if (!size) {
      this.distrust();
      return !this.inline && getComputedStyle(this.element).display === 'inline';
    }
    if (sameSize(size, this.#size) && !this.inline) return false;
    this.#adopt(size, false);
    return true;
  }

  /** Nothing if the box is empty or unknown. */
  measure(): Size | undefined {
    if (this.#trusted || !this.element.isConnected) return this.#size;
    const style = getComputedStyle(this.element);
    const inline = style.display === 'inline';
    this.#adopt(inline ? this.#askedFor(style) : this.#laidOut(style), inline);
    // If the size changed back before the next paint, the observer would have nothing to report.
    if (this.#observed && !inline && !sameSize(this.#size, this.#observed)) {
      if (!this.hidden) this.#observed = undefined;
      this.reobserve();
    }
    return this.#size;
  }

  #adopt(size: Size | undefined, inline: boolean) {
    this.#size = size;
    this.lastKnown = size ?? this.lastKnown;
    this.inline = inline;
    this.zoom = this.element.currentCSSZoom || 1;
    this.#trusted = true;
  }

  #laidOut(style: CSSStyleDeclaration): Size | undefined {
    const [width, height] = [pixels(style.width), pixels(style.height)];
    const bare =
      style.boxSizing !== 'border-box' || (style.padding === '0px' && style.borderWidth === '0px');
    if (bare) return nonEmpty(width, height);
    const inset = (side: string) =>
      pixels(style.getPropertyValue(`padding-${side}`)) +
      pixels(style.getPropertyValue(`border-${side}-width`));
    return nonEmpty(
      width - inset('left') - inset('right'),
      height - inset('top') - inset('bottom'),
    );
  }

  #askedFor(style: CSSStyleDeclaration): Size {
    const [width, height] = [pixels(style.width), pixels(style.height)];
    const ratio = this.defaultSize.width / this.defaultSize.height;
    return nonEmpty(width || height * ratio, height || width / ratio) ?? this.defaultSize;
  }
}
