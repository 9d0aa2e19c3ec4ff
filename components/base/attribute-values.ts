import { OnedrawError, quote } from './onedraw-error.js';

/** A boolean as an attribute or a framework gives it: present is true, and the word "false" is not. */
export const toBoolean = (value: unknown): boolean =>
  typeof value === 'string' ? value.trim().toLowerCase() !== 'false' : !!value;

/** For Lit's `converter` option: hands the attribute's own string to the setter. */
export const verbatim = { fromAttribute: (value: string | null) => value };

/** A missing or empty value, which stands for the default. */
export const isBlank = (value: unknown): boolean =>
  value === null || value === undefined || (typeof value === 'string' && value.trim() === '');

export interface Range {
  min: number;
  max: number;
  whole?: boolean;
}

/** A number, or its text, within a range; or any `fallback` for a blank. Anything else throws. */
export function readNumber(
  name: string,
  given: unknown,
  { min, max, whole }: Range,
  fallback?: number,
): number {
  if (fallback !== undefined && isBlank(given)) return fallback;
  const value = typeof given === 'string' && !isBlank(given) ? Number(given) : given;
  if (typeof value === 'number' && value >= min && value <= max && (!whole || value % 1 === 0)) {
    return value;
  }
  const [from, to] = [min, max].map((limit) =>
    limit.toLocaleString('en', { maximumSignificantDigits: 16 }),
  );
  const message = `${name} ${quote(given)} must be a ${whole ? 'whole ' : ''}number from ${from} to ${to}.`;
  throw new OnedrawError('invalid-value', message);
}

/** One of some words, in any letter case; or any `fallback` for a blank. Anything else throws. */
export function readChoice<Word extends string>(
  name: string,
  given: unknown,
  words: readonly Word[],
  fallback?: Word,
): Word {
  if (fallback && isBlank(given)) return fallback;
  const word = words.find((word) => word.toLowerCase() === String(given).trim().toLowerCase());
  if (word) return word;
  throw new OnedrawError(
    'invalid-value',
    `${name} ${quote(given)} is unknown. Use one of ${words.join(', ')}.`,
  );
}

/** An object, or its JSON. Anything else throws an error that shows the `shape` wanted. */
export function readObject(name: string, given: unknown, shape: string): Record<string, unknown> {
  try {
    const value: unknown = typeof given === 'string' ? JSON.parse(given) : given;
    if (value && typeof value === 'object') return value as Record<string, unknown>;
  } catch {
    // Text that isn't JSON gets the same message.
  }
  throw new OnedrawError('invalid-value', `${name} ${quote(given)} must be ${shape}, or its JSON.`);
}
