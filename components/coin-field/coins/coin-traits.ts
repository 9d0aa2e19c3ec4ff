import { COIN, COIN_CONSTANTS, type BitField } from '../../../shaders/coin-layout.js';
import { readChoice, readNumber } from '../../base/attribute-values.js';
import { readCssColor } from '../../base/css-colors.js';
import { OnedrawError, quote } from '../../base/onedraw-error.js';
import { channels } from '../../base/rgba.js';
import { hash } from '../../base/seeded-random.js';
import { METALS, type Metal } from '../look/coin-art.js';
import type { CoinStore } from './coin-store.js';

/** What one coin can have of its own. `null` gives a trait back to the field. */
export interface CoinTraits {
  /** A share of the field's `jump-height`, from 0 to 1. */
  height?: number | null;
  /** How far through its jump it is at time 0, from 0 to 1. */
  phase?: number | null;
  /** How far through the flipbook it is at time 0, from 0 to 1. */
  spin?: number | null;
  jumps?: boolean | number | null;
  /** A CSS colour or 0xRRGGBB, multiplied in. */
  tint?: string | number | null;
  /** In world pixels. */
  size?: number | null;
  metal?: Metal | null;
}

/** Each trait as one value for all the coins, or as a list with one for each. */
export type BulkTraits = {
  [Name in keyof CoinTraits]?: CoinTraits[Name] | ArrayLike<CoinTraits[Name]>;
};

export const SIZE_RANGE = { min: 0.01, max: 10_000 };
const UNIT = { min: 0, max: 1 };
const { SIZE_OF_ONE, SIZE_STEPS } = COIN_CONSTANTS;

export const decodeSize = (code: number) => 2 ** ((code - SIZE_OF_ONE) / SIZE_STEPS);

function encodeTint(given: unknown): number {
  const color =
    typeof given === 'string'
      ? readCssColor(given.trim())
      : readNumber('tint', given, { min: 0, max: 0xffffff, whole: true }) * 256;
  if (color === undefined) {
    throw new OnedrawError(
      'invalid-value',
      `tint ${quote(given)} must be a fixed CSS colour or 0xRRGGBB.`,
    );
  }
  const [red, green, blue] = channels(color).map((value) => Math.round((value * 63) / 255));
  return red | (green << 6) | (blue << 12);
}

const turn = (name: string) => (given: unknown) => Math.round(readNumber(name, given, UNIT) * 256);

interface Codec {
  field: BitField;
  encode(given: unknown): number;
  /** What `null` writes: a value, or 0 in a flag that marks the value as the coin's own. */
  unset: number | BitField;
}

const CODECS: Record<keyof CoinTraits, Codec> = {
  height: {
    field: COIN.HEIGHT,
    unset: COIN.OWN_HEIGHT,
    encode: (given) => Math.round(readNumber('height', given, UNIT) * 255),
  },
  phase: { field: COIN.PHASE, unset: COIN.OWN_PHASE, encode: turn('phase') },
  spin: {
    field: COIN.FRAME,
    unset: COIN.OWN_FRAME,
    // Rounding up keeps n / frames on frame n.
    encode: (given) => Math.ceil(readNumber('spin', given, UNIT) * 256 - 1e-4),
  },
  jumps: { field: COIN.JUMPS, unset: 1, encode: (given) => Number(!!given) },
  tint: { field: COIN.TINT, unset: 2 ** 18 - 1, encode: encodeTint },
  size: {
    field: COIN.SIZE,
    unset: 0,
    encode: (given) =>
      Math.round(SIZE_OF_ONE + SIZE_STEPS * Math.log2(readNumber('size', given, SIZE_RANGE))),
  },
  metal: {
    field: COIN.METAL,
    unset: 0,
    encode: (given) => METALS.indexOf(readChoice('metal', given, METALS)) + 1,
  },
};

export const TRAIT_NAMES = Object.keys(CODECS) as (keyof CoinTraits)[];

const [SKIP, UNSET] = [-1, -2];

/** Checks every value first, and returns a function that gives the nth coin its traits. */
export function prepareTraits(traits: BulkTraits, count: number) {
  const columns = Object.entries(traits ?? {}).map(([name, given]: [string, unknown]) => {
    if (!Object.hasOwn(CODECS, name)) {
      const message = `${quote(name)} is not a trait of a coin. Use ${TRAIT_NAMES.join(', ')}.`;
      throw new OnedrawError('invalid-value', message);
    }
    const codec = CODECS[name as keyof CoinTraits];
    const perCoin = typeof given === 'object' && given !== null;
    const values = (perCoin ? given : [given]) as ArrayLike<unknown>;
    if (perCoin && values.length !== count) {
      throw new OnedrawError(
        'invalid-value',
        `${name} has ${values.length} values for ${count} coins.`,
      );
    }
    const codes = new Int32Array(values.length);
    for (let at = 0; at < codes.length; at++) {
      const value = values[at];
      codes[at] = value === undefined ? SKIP : value === null ? UNSET : codec.encode(value);
    }
    return { ...codec, codes, step: Number(perCoin) };
  });

  return (store: CoinStore, slot: number, nth: number) => {
    for (const { field, unset, codes, step } of columns) {
      const code = codes[nth * step];
      if (code === SKIP) continue;
      if (typeof unset !== 'number') store.set(slot, unset, Number(code !== UNSET));
      if (code === UNSET) {
        // The coin's share of the variation was overwritten, so it gets another.
        store.set(
          slot,
          field,
          typeof unset === 'number' ? unset : hash([slot, slot >> 8, field[1]]),
        );
        continue;
      }
      store.set(slot, field, code);
      if (field === COIN.METAL) store.metals |= 1 << (code - 1);
      if (field !== COIN.SIZE) continue;
      store.smallest = Math.min(store.smallest, decodeSize(code));
      store.largest = Math.max(store.largest, decodeSize(code));
    }
  };
}
