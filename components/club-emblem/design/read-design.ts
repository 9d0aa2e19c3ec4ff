import { OnedrawError, quote } from '../../base/onedraw-error.js';
import { fromHex, HEX_COLOR, toHex, type Rgba } from '../../base/rgba.js';
import {
  COLOR_KEYS,
  PART_KEYS,
  PARTS,
  SWATCHES,
  type DesignInput,
  type EmblemDesign,
} from './design.js';

export type CssColorReader = (css: string) => Rgba | undefined;

const attributeName = (key: string) => key.replace('Color', '-color');

function readColor(typed: string, readCss: CssColorReader): string | undefined {
  if (HEX_COLOR.test(typed)) return toHex(fromHex(typed));
  const swatch = SWATCHES.resolve(typed);
  if (swatch) return swatch;
  const value = readCss(typed);
  return value === undefined ? undefined : toHex(value);
}

/** What the input sets, in proper spelling. Blank values are left out, and bad ones reported. */
export function readDesign(
  input: DesignInput,
  readCss: CssColorReader,
  report: (problem: OnedrawError) => void,
): Partial<EmblemDesign> {
  const design: Partial<EmblemDesign> = {};
  for (const key of PART_KEYS) {
    const typed = String(input[key] ?? '').trim();
    if (!typed) continue;
    const name = PARTS[key].resolve(typed);
    if (name) design[key] = name;
    else {
      const message = `${key} ${quote(typed)} is unknown. Use one of ${PARTS[key].choices}.`;
      report(new OnedrawError('unknown-part', message));
    }
  }
  for (const key of COLOR_KEYS) {
    const typed = String(input[key] ?? '').trim();
    if (!typed) continue;
    const color = readColor(typed, readCss);
    if (color) design[key] = color;
    else {
      const message = `${attributeName(key)} ${quote(typed)} is not a colour. Use a CSS colour or one of ${SWATCHES.choices}.`;
      report(new OnedrawError('unknown-color', message));
    }
  }
  if (input.text) design.text = input.text;
  if (input.monogram) design.monogram = input.monogram;
  return design;
}
