export interface Size {
  width: number;
  height: number;
}

const pixels = (length: string) => (length.endsWith('px') ? parseFloat(length) : NaN);

/** The content box in CSS pixels, unaffected by transforms; nothing if it is empty or unknown. */
export function contentSize(element: Element): Size | undefined {
  const style = getComputedStyle(element);
  let [width, height] = [pixels(style.width), pixels(style.height)];
  if (
    style.boxSizing === 'border-box' &&
    (style.padding !== '0px' || style.borderWidth !== '0px')
  ) {
    const inset = (side: string) =>
      pixels(style.getPropertyValue(`padding-${side}`)) +
      pixels(style.getPropertyValue(`border-${side}-width`));
    width -= inset('left') + inset('right');
    height -= inset('top') + inset('bottom');
  }
  return width > 0 && height > 0 ? { width, height } : undefined;
}

/** Equal but for the rounding of computed styles. No size is the same as an empty one. */
export const sameSize = (a?: Size, b?: Size) =>
  Math.abs((a?.width ?? 0) - (b?.width ?? 0)) + Math.abs((a?.height ?? 0) - (b?.height ?? 0)) <
  0.05;

/** Whole pixels for a size at a scale, scaled down further if a side would pass `maxSide`. */
export function pixelSize({ width, height }: Size, scale: number, maxSide = Infinity): Size {
  const fitted = Math.min(scale, maxSide / Math.max(width, height));
  const whole = (length: number) => Math.max(1, Math.round(length * fitted));
  return { width: whole(width), height: whole(height) };
}
