import { readChoice } from '../../base/attribute-values.js';
import { OnDemand } from '../../base/on-demand.js';
import { OnedrawError, quote } from '../../base/onedraw-error.js';
import { toHex } from '../../base/rgba.js';
import { properName, type Catalogue } from './catalogue.js';
import { colorValue } from './colors.js';
import { NONE, PARTS, SWATCHES, type EmblemDesign } from './design.js';
import type { Charge } from './parts/symbols.js';
import { readColor, type CssColorReader } from './read-design.js';

export const SYMBOL_MODES = ['mono', 'color'] as const;
export type SymbolMode = (typeof SYMBOL_MODES)[number];

/** An image, as a URL or a Blob; or SVG path data at any scale. */
export type PartSource = string | URL | Blob | { path: string };

export interface PartOptions {
  /** `use-credentials` sends cookies to other origins. */
  crossOrigin?: string | null;
}

export interface SymbolOptions extends PartOptions {
  /** `color` keeps an image's own colours. Default: `mono`. */
  mode?: SymbolMode;
}

/** A letter first, so that it can't be taken for an index. A code can hold 60 of any letters. */
const NAME = /^\p{L}[\p{L}\p{M}\p{N}-]{0,59}$/u;

const MAKERS = new OnDemand('registers parts', () => import('../images/make-part.js'));

const listeners = new Set<() => void>();

/** Goes up with every change. */
export let partsVersion = 0;

/** Calls `listener` after each change to the parts or colours. Returns a function that stops it. */
export function onPartsChange(listener: () => void): () => void {
  listeners.add(listener);
  return () => void listeners.delete(listener);
}

let nextChange: PromiseWithResolvers<void> | undefined;

export const nextPartsChange = () => (nextChange ??= Promise.withResolvers()).promise;

function announce() {
  partsVersion++;
  nextChange?.resolve();
  nextChange = undefined;
  for (const listener of [...listeners]) listener();
}

/** Whether a design has a part whose registration is under way. */
export const isLoading = ({ shield, symbol }: EmblemDesign) =>
  PARTS.shield.get(shield)?.path === '' || PARTS.symbol.get(symbol)?.path === '';

const refusal = (typed: unknown, reason: string) =>
  new OnedrawError('invalid-value', `${quote(typed)} can't be registered: ${reason}.`);

function freeName(list: Catalogue<{ name: string }>, typed: string): string {
  const name = properName(String(typed ?? ''));
  if (!NAME.test(name)) {
    throw refusal(typed, 'a name is a letter, then up to 59 letters, digits, spaces or hyphens');
  }
  const known = list.resolve(name) ?? name;
  if (known !== NONE && list.indexOf(known) === undefined) return known;
  throw refusal(typed, 'the name is built in, so choose another');
}

/** What each reservation has come to: its part or, if that was refused, what the name held before. */
const outcomes = new WeakMap<Charge, Charge | undefined>();

/** The name is taken at once, so that emblems wait for the part instead of reporting it. */
async function register<Part extends Charge>(
  list: Catalogue<Part>,
  typed: string,
  make: (makers: typeof import('../images/make-part.js')) => Promise<Omit<Part, 'name'>>,
) {
  const name = freeName(list, typed);
  const reservation = { name, path: '' } as Part;
  let part = list.get(name);
  list.set(name, reservation);
  announce();
  try {
    part = { ...(await make(await MAKERS.load())), name } as Part;
  } catch (cause) {
    throw OnedrawError.from(cause, 'invalid-image', `${quote(typed)} couldn't be registered`);
  } finally {
    outcomes.set(reservation, part);
    part = list.get(name);
    while (part && outcomes.has(part)) part = outcomes.get(part) as Part | undefined;
    list.set(name, part);
    announce();
  }
}

/** Adds a symbol that every emblem can name. It is trimmed and centred. */
export const registerSymbol = (name: string, source: PartSource, options: SymbolOptions = {}) =>
  register(PARTS.symbol, name, ({ makeSymbol }) => {
    const mode = readChoice('mode', options.mode ?? 'mono', SYMBOL_MODES);
    return makeSymbol(source, { ...options, mode });
  });

/** Adds a shield that every emblem can name. It is trimmed, centred and given a rim. */
export const registerShield = (name: string, source: PartSource, options: PartOptions = {}) =>
  register(PARTS.shield, name, ({ makeShield }) => makeShield(source, options));

/** For a pack, whose paths need no checking. A name that the page has registered is left to it. */
export function addSymbols(charges: readonly Charge[]) {
  for (const charge of charges) {
    if (!PARTS.symbol.resolve(charge.name)) PARTS.symbol.set(charge.name, charge);
  }
  announce();
}

/** Adds all of the colours or, if one is refused, none. */
export function addSwatches(colors: Record<string, string>, readCss: CssColorReader) {
  if (!colors || typeof colors !== 'object') {
    throw refusal(colors, 'a palette is an object of names and colours');
  }
  const swatches = Object.entries(colors).map(([typed, css]) => {
    const name = freeName(SWATCHES, typed);
    if (readCss(name.replaceAll('-', '')) !== undefined) {
      throw refusal(typed, 'the name is a CSS colour, so choose another');
    }
    const color = readColor(String(css).trim(), readCss);
    if (color) return { name, hex: toHex(colorValue(color)) };
    throw refusal(typed, `${quote(css)} is not a colour that is the same on every page`);
  });
  for (const swatch of swatches) SWATCHES.set(swatch.name, swatch);
  announce();
}
