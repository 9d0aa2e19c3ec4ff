import { readNumber } from '../../base/attribute-values.js';
import { OnedrawError } from '../../base/onedraw-error.js';
import type { Point } from '../../base/view.js';
import { TRAIT_NAMES, type BulkTraits, type CoinTraits } from './coin-traits.js';

/** Positions are 32-bit floats: at this distance they are whole pixels. */
export const COORDINATE = { min: -(2 ** 24), max: 2 ** 24 };

export type CoinIds = number | ArrayLike<number>;

/** Points as objects, or as a flat list of x, y, x, y… */
export type Points<Item extends Point = Point> = Item | readonly Item[] | ArrayLike<number>;

export type NewCoins = Points<Point & CoinTraits>;

export function readIds(ids: CoinIds | null): ArrayLike<number> {
  // `coinAt()` gives null for a miss, and that can be passed straight on.
  if (ids === null) return [];
  if (typeof ids === 'number') return [ids];
  if (typeof ids === 'object' && 'length' in ids) return ids;
  throw new OnedrawError('invalid-value', 'Coin ids must be a number, an array or a typed array.');
}

function asList(points: Points): ArrayLike<number | Point> {
  if (typeof points === 'object' && points) return 'length' in points ? points : [points];
  throw new OnedrawError(
    'invalid-value',
    'Positions must be { x, y } objects, or a flat list of x, y, x, y…',
  );
}

/** Checked positions as a flat list. */
export function readPositions(points: Points): ArrayLike<number> {
  const list = asList(points);
  let flat = list as ArrayLike<number>;
  if (typeof list[0] === 'object') {
    const pairs = (flat = new Array<number>(list.length * 2));
    for (let at = 0; at < list.length; at++) {
      const point = list[at] as Point | undefined;
      [pairs[at * 2], pairs[at * 2 + 1]] = [point?.x as number, point?.y as number];
    }
  }
  if (flat.length % 2 !== 0) {
    throw new OnedrawError(
      'invalid-value',
      `A flat list of positions has an x and a y for each coin, but this has ${flat.length} numbers.`,
    );
  }
  for (let at = 0; at < flat.length; at++) {
    if (typeof flat[at] === 'number' && Math.abs(flat[at]) <= COORDINATE.max) continue;
    readNumber(`Coin ${at >> 1}'s ${at % 2 ? 'y' : 'x'}`, flat[at], COORDINATE);
  }
  return flat;
}

/** The traits that coins given as objects carry, as lists. Other properties are the user's own. */
export function traitsWithin(coins: NewCoins): BulkTraits {
  const list = asList(coins);
  if (typeof list[0] !== 'object') return {};
  const objects = Array.from(list) as CoinTraits[];
  const present = TRAIT_NAMES.filter((name) => objects.some((coin) => coin[name] !== undefined));
  return Object.fromEntries(present.map((name) => [name, objects.map((coin) => coin[name])]));
}
