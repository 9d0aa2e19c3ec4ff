import { isBlank, readChoice } from '../base/attribute-values.js';
import { readVector, type Vector } from './camera/orbit.js';

/** What eyes follow. With `auto`, they go by the clip. */
export type LookAt = 'auto' | 'camera' | 'pointer' | Vector;

/** From a word, a point, or a point's text. */
export function readLookAt(given: unknown): LookAt {
  if (isBlank(given)) return 'auto';
  if (typeof given !== 'string') return readVector('look-at', given);
  if (/\d/.test(given)) return readVector('look-at', given.match(/[^\s,[\]]+/g));
  return readChoice('look-at', given, ['auto', 'camera', 'pointer'] as const);
}
