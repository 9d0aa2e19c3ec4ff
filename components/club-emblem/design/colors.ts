import { channels, fromHex, luminance, type Rgba } from '../../base/rgba.js';
import { SWATCHES } from './design.js';

const SWATCH_VALUES = new Map(SWATCHES.builtIn.map(({ name, hex }) => [name, fromHex(hex)]));

/** The value of a design's colour: a palette name or hex. */
export const colorValue = (color: string): Rgba =>
  SWATCH_VALUES.get(color) ?? fromHex(SWATCHES.get(color)?.hex ?? color);

export function distance(first: string, second: string): number {
  const [a, b] = [channels(colorValue(first)), channels(colorValue(second))];
  return Math.hypot(a[0] - b[0], a[1] - b[1], a[2] - b[2]);
}

/** The WCAG contrast ratio, from 1 to 21. */
export function contrastOfValues(first: Rgba, second: Rgba): number {
  const [a, b] = [luminance(first) + 0.05, luminance(second) + 0.05];
  return Math.max(a / b, b / a);
}

export const contrast = (first: string, second: string) =>
  contrastOfValues(colorValue(first), colorValue(second));
