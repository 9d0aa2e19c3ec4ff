import { isBlank, readChoice, readNumber, readObject } from '../base/attribute-values.js';

/** What an element will take of a model. */
export interface Limits {
  /** The model and the files that it refers to, together. */
  bytes: number;
  triangles: number;
  /** Textures with a longer side are scaled down to this. */
  textureSize: number;
}

export const DEFAULT_LIMITS: Readonly<Limits> = Object.freeze({
  bytes: 256 * 2 ** 20,
  triangles: 2_000_000,
  textureSize: 4096,
});

const MOST: Limits = { bytes: 2 ** 31, triangles: 20_000_000, textureSize: 16384 };

/** From an object or its JSON. What it leaves out takes the default. */
export function readLimits(given: unknown): Readonly<Limits> {
  if (isBlank(given)) return DEFAULT_LIMITS;
  const parts = readObject('limits', given, '{ bytes, triangles, textureSize }');
  const limits = { ...DEFAULT_LIMITS };
  for (const [name, value] of Object.entries(parts)) {
    const key = readChoice('In limits, the name', name, Object.keys(MOST) as (keyof Limits)[]);
    if (isBlank(value)) continue;
    const wanted = readNumber(`limits.${key}`, value, { min: 1, max: Infinity });
    limits[key] = Math.floor(Math.min(wanted, MOST[key]));
  }
  return Object.freeze(limits);
}
