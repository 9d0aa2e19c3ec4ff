import { channels, fromHex, luminance, type Rgba } from '../../base/rgba.js';
import { SWATCHES } from './design.js';

const SWATCH_VALUES = new Map(SWATCHES.entries.map(({ name, hex }) => [name, fromHex(hex)]));

/** The value of a design's colour: a palette name or hex. */
export const colorValue = (color: string): Rgba => SWATCH_VALUES.get(color) ?? fromHex(color);

export function distance(first: string, second: string): number {
  const [a, b] = [channels(colorValue(first)), channels(colorValue(second))];
  return Math.hypot(a[0] - b[0], a[1] - b[1], a[2] - b[2]);
}

/** The WCAG contrast ratio of two of a design's colours, from 1 to 21. */
export function contrast(first: string, second: string): number {
  const [a, b] = [luminance(colorValue(first)) + 0.05, luminance(colorValue(second)) + 0.05];
  return Math.max(a / b, b / a);
}
