import { rgb } from 'culori';
import { OnedrawError, quote } from '../../base/onedraw-error.js';
import { fromChannels } from '../../base/rgba.js';
import { toArtwork } from './artwork.js';
import { decode, encode } from './code.js';
import {
  DEFAULT_DESIGN,
  NONE,
  PART_KEYS,
  PARTS,
  SWATCHES,
  type DesignInput,
  type EmblemDesign,
} from './design.js';
import { readDesign } from './read-design.js';
import { seededDesign } from './seed.js';
import { svgMarkup, svgTree } from './svg.js';

export { OnedrawError, DEFAULT_DESIGN as defaultDesign };
export type { DesignInput, EmblemDesign };

/** The names of each kind of part. A name's position is its index. */
export const shields = PARTS.shield.names;
export const patterns = PARTS.pattern.names;
export const symbols = PARTS.symbol.names;
export const banners = PARTS.banner.names;

/** The named colours, as `{ name, hex }`. */
export const palette = SWATCHES.entries;

function readCssColor(css: string) {
  // culori takes bare digits for hex, which would turn a mistyped index into a colour.
  const color = /^[\da-f]+$/i.test(css) ? undefined : rgb(css.toLowerCase());
  if (!color) return undefined;
  const { r = 0, g = 0, b = 0, alpha = 1 } = color;
  return fromChannels(r * 255, g * 255, b * 255, alpha * 255);
}

const KEYS = [...Object.keys(DEFAULT_DESIGN), 'text', 'monogram'];

function checkShape(input: DesignInput) {
  const stray =
    typeof input === 'object' && input
      ? Object.keys(input).find((key) => !KEYS.includes(key))
      : String(input);
  if (stray === undefined) return;
  throw new OnedrawError(
    'invalid-value',
    `A design is an object with any of ${KEYS.join(', ')}; not ${quote(stray)}.`,
  );
}

function readStrictly(input: DesignInput) {
  checkShape(input);
  return readDesign(input, readCssColor, (problem) => {
    throw problem;
  });
}

/** The design in a code. Throws an `OnedrawError` if the code is damaged. */
export function parse(code: string): EmblemDesign {
  return decode(String(code));
}

/** The code for a design. A part that isn't built in is stored by its name. */
export function format(design: DesignInput): string {
  checkShape(design);
  const builtIn = { ...design };
  const named: Partial<EmblemDesign> = {};
  for (const key of PART_KEYS) {
    const typed = String(design[key] ?? '')
      .trim()
      .toLowerCase()
      .replace(/[\s_-]+/g, '-');
    if (/^\p{L}/u.test(typed) && typed !== NONE && !PARTS[key].resolve(typed)) {
      named[key] = typed;
      delete builtIn[key];
    }
  }
  return encode({ ...DEFAULT_DESIGN, ...readStrictly(builtIn), ...named });
}

/** The design for any text. What `kept` sets stays, and the other colours adapt to it. */
export function fromSeed(seed: string | number, kept: DesignInput = {}): EmblemDesign {
  return seededDesign(seed, readStrictly(kept));
}

export interface SvgOptions {
  /** Width and height in pixels. Without it the picture fills its container. */
  size?: number;
  /** Starts every id in the markup. Give one where a page has the same design more than once. */
  id?: string;
}

/** SVG markup for a design or a code. Throws an `OnedrawError` for an unknown name. */
export function toSvg(source: DesignInput | string, { size, id }: SvgOptions = {}): string {
  const input = typeof source === 'string' ? parse(source) : source;
  const design = { ...DEFAULT_DESIGN, ...readStrictly(input) };
  if (id !== undefined && !/^[\w-]+$/.test(id)) {
    const message = `id ${quote(id)} may hold only letters, digits, "_" and "-".`;
    throw new OnedrawError('invalid-value', message);
  }
  if (size !== undefined && !(Number(size) > 0)) {
    throw new OnedrawError('invalid-value', `size ${quote(size)} must be a number above 0.`);
  }
  const prefix = id ?? `e${encode({ ...design, text: '', monogram: '' })}`;
  const dimensions = size ? { width: Number(size), height: Number(size) } : undefined;
  return svgMarkup(svgTree(toArtwork(design), prefix, dimensions));
}
