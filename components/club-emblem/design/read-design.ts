import { OnedrawError, quote } from '../../base/onedraw-error.js';
import { fromHex, HEX_COLOR, toHex, type Rgba } from '../../base/rgba.js';
import { stringBytes } from './code.js';
import {
  COLOR_KEYS,
  PART_KEYS,
  PARTS,
  SWATCHES,
  TEXT_KEYS,
  type DesignInput,
  type EmblemDesign,
} from './design.js';

export type CssColorReader = (css: string) => Rgba | undefined;

/** Text as it is shown: one line, without the characters that XML can't hold. */
export const tidyText = (text: string | null | undefined) =>
  String(text ?? '')
    .replace(/[\s\p{Cc}\p{Cs}\ufffe\uffff]+/gu, ' ')
    .trim()
    .normalize();

const attributeName = (key: string) => key.replace('Color', '-color');

/** A registered colour comes back as its value, so that a design means the same on any page. */
export function readColor(typed: string, readCss: CssColorReader): string | undefined {
  if (HEX_COLOR.test(typed)) return toHex(fromHex(typed));
  const swatch = SWATCHES.resolve(typed);
  if (swatch) return SWATCHES.indexOf(swatch) === undefined ? SWATCHES.get(swatch)?.hex : swatch;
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
      const more =
        key === 'symbol' ? " Lions and other beasts need import 'onedraw/heraldry'." : '';
      const message = `${key} ${quote(typed)} is unknown. Use one of ${PARTS[key].choices}.${more}`;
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
  for (const key of TEXT_KEYS) {
    const text = String(input[key] ?? '');
    try {
      if (text && stringBytes(key, text)) design[key] = text;
    } catch (problem) {
      report(problem as OnedrawError);
    }
  }
  return design;
}
