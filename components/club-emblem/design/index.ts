import { rgb } from 'culori';
import { OnedrawError, quote } from '../../base/onedraw-error.js';
import { fromChannels } from '../../base/rgba.js';
import { hash } from '../../base/seeded-random.js';
import { bannerOf, toArtwork } from './artwork.js';
import { properName } from './catalogue.js';
import { decode, encode } from './code.js';
import {
  DEFAULT_DESIGN,
  NONE,
  PART_KEYS,
  PARTS,
  SWATCHES,
  TEXT_KEYS,
  type DesignInput,
  type EmblemDesign,
} from './design.js';
import { estimate, fitMonogram, fitText } from './lettering.js';
import { readDesign, tidyText } from './read-design.js';
import { addSwatches, isLoading, onPartsChange } from './registry.js';
import { seededDesign } from './seed.js';
import { svgMarkup, svgTree } from './svg.js';

export { OnedrawError, DEFAULT_DESIGN as defaultDesign };
export type { DesignInput, EmblemDesign };

export { registerShield, registerSymbol } from './registry.js';

/** The names of each kind of part: the built-in ones in index order, then any registered. */
export let shields = PARTS.shield.names;
export const patterns = PARTS.pattern.names;
export let symbols = PARTS.symbol.names;
export const banners = PARTS.banner.names;

/** The named colours, as `{ name, hex }`. */
export let palette = SWATCHES.entries;

onPartsChange(() => {
  [shields, symbols, palette] = [PARTS.shield.names, PARTS.symbol.names, SWATCHES.entries];
});

function readCssColor(css: string) {
  // culori takes bare digits for hex, which would turn a mistyped index into a colour.
  const color = /^[\da-f]+$/i.test(css) ? undefined : rgb(css.toLowerCase());
  if (!color) return undefined;
  const { r = 0, g = 0, b = 0, alpha = 1 } = color;
  return fromChannels(r * 255, g * 255, b * 255, alpha * 255);
}

/** Names some colours, such as `{ 'club-red': '#c8102e' }`. */
export function registerPalette(colors: Record<string, string>) {
  addSwatches(colors, readCssColor);
}

const KEYS = [...Object.keys(DEFAULT_DESIGN), ...TEXT_KEYS];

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
    const typed = properName(String(design[key] ?? ''));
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
  /** The CSS `font-family` of the text and the monogram. Default: `sans-serif`. */
  fontFamily?: string;
}

/** SVG markup for a design or a code. Throws an `OnedrawError` for an unknown name. */
export function toSvg(
  source: DesignInput | string,
  { size, id, fontFamily = 'sans-serif' }: SvgOptions = {},
): string {
  const input = typeof source === 'string' ? parse(source) : source;
  const design = { ...DEFAULT_DESIGN, ...readStrictly(input) };
  if (id !== undefined && !/^[\w-]+$/.test(id)) {
    const message = `id ${quote(id)} may hold only letters, digits, "_" and "-".`;
    throw new OnedrawError('invalid-value', message);
  }
  if (size !== undefined && !(Number(size) > 0)) {
    throw new OnedrawError('invalid-value', `size ${quote(size)} must be a number above 0.`);
  }
  if (isLoading(design)) {
    const message = 'A part of this design is still loading. Await its registration first.';
    throw new OnedrawError('not-loaded', message);
  }
  const [text, monogram] = TEXT_KEYS.map((key) => tidyText(design[key]));
  const font = { family: fontFamily, weight: '700', style: 'normal' };
  const line = bannerOf(design)?.line;
  const artwork = toArtwork(design, {
    charge: monogram ? null : undefined,
    lettering: text && line ? fitText(text, font, estimate(text), line.room) : undefined,
  });
  const letters = monogram ? fitMonogram(monogram, font, estimate(monogram)) : undefined;
  const words = text || monogram ? hash(new TextEncoder().encode(`${text}\n${monogram}`)) : '';
  const prefix = id ?? `e${encode({ ...design, text: '', monogram: '' })}${words}`;
  const dimensions = size ? { width: Number(size), height: Number(size) } : undefined;
  return svgMarkup(svgTree(artwork, prefix, dimensions, letters));
}
