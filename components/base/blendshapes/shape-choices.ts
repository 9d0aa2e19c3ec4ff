import type { ShapeLayout } from '../../../renderer/blendshapes/shape-set.js';
import { isBlank, readNumber } from '../attribute-values.js';
import { OnedrawError, quote } from '../onedraw-error.js';

/** Weights by shape name. `null` lets a shape go. */
export type ShapeWeights = Readonly<Record<string, number | null | undefined>>;

export interface ShapeOptions {
  layout: ShapeLayout;
  /** The names, as they were typed. */
  keep?: string | readonly string[];
  epsilon?: number;
  normals: 'auto' | 'none';
}

/** What a page has asked of one element's shapes. */
export interface ShapeChoices {
  options: ShapeOptions;
  /** From `shapes`. */
  listed: ReadonlyMap<string, number>;
  /** From `setShape()`, latest last, since two spellings may be one shape. */
  held: Map<string, number | null>;
}

const WEIGHT = { min: -1000, max: 1000 };
const MAX_TEXT = 100_000;

export const readWeight = (name: string, weight: unknown) =>
  readNumber(`The weight of ${quote(name)},`, weight, WEIGHT);

/** From an object, or from text such as "smile:1 blink:0.5", in which a name may have spaces. */
export function readShapes(given: ShapeWeights | string | null | undefined): Map<string, number> {
  if (isBlank(given)) return new Map();
  let pairs: [string, unknown][];
  if (typeof given === 'object') pairs = Object.entries(given as ShapeWeights);
  else {
    const pieces = String(given)
      .slice(0, MAX_TEXT)
      .split(/:\s*([-+.\d][^\s,;:]*)(?=[\s,;]|$)[\s,;]*/);
    if (pieces.pop()?.trim() || String(given).length > MAX_TEXT) {
      const message = `shapes ${quote(given)} must be names with weights, such as "smile:1 blink:0.5".`;
      throw new OnedrawError('invalid-value', message);
    }
    pairs = pieces.flatMap((name, at) => (at % 2 ? [] : [[name.trim(), pieces[at + 1]]]));
  }
  return new Map(
    pairs.flatMap(([name, weight]) => (isBlank(weight) ? [] : [[name, readWeight(name, weight)]])),
  );
}
