import { OnedrawError, quote } from '../../base/onedraw-error.js';

export type Json = Record<string, unknown>;

export const isRecord = (value: unknown): value is Json =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

export const invalid = (message: string) => new OnedrawError('invalid-map', message);

/** The same record without its undefined fields, so that equal maps compare equal. */
export const compact = <T extends object>(record: T) =>
  Object.fromEntries(Object.entries(record).filter(([, value]) => value !== undefined)) as T;

export function mismatch(path: string, expected: string, value: unknown): OnedrawError {
  let found = 'missing';
  if (typeof value === 'string') found = quote(value);
  else if (typeof value === 'number' || typeof value === 'boolean') found = `${value}`;
  else if (Array.isArray(value)) found = 'an array';
  else if (value != null) found = `of type ${typeof value}`;
  return invalid(`${path} must be ${expected}, but is ${found}.`);
}

/**
 * Typed access to a record that nobody has checked yet. Errors give the path to the field.
 * Null counts as absent, and a field with no fallback is required.
 */
export class Fields {
  readonly raw: Json;

  constructor(
    value: unknown,
    readonly path: string,
  ) {
    if (!isRecord(value)) throw mismatch(path, 'an object', value);
    this.raw = value;
  }

  has(key: string): boolean {
    return this.raw[key] != null;
  }

  at(key: string): string {
    return `${this.path}.${key}`;
  }

  number(key: string, fallback?: number, min = -Infinity, max = Infinity): number {
    const value = this.raw[key] ?? fallback;
    if (typeof value !== 'number' || !Number.isFinite(value))
      throw mismatch(this.at(key), 'a finite number', value);
    if (value < min) throw mismatch(this.at(key), `at least ${min}`, value);
    if (value > max) throw mismatch(this.at(key), `at most ${max}`, value);
    return value;
  }

  integer(key: string, fallback?: number, min?: number, max?: number): number {
    const value = this.number(key, fallback, min, max);
    if (!Number.isInteger(value)) throw mismatch(this.at(key), 'a whole number', value);
    return value;
  }

  string(key: string, fallback?: string): string {
    const value = this.raw[key] ?? fallback;
    if (typeof value !== 'string') throw mismatch(this.at(key), 'a string', value);
    return value;
  }

  boolean(key: string, fallback: boolean): boolean {
    const value = this.raw[key] ?? fallback;
    if (typeof value !== 'boolean') throw mismatch(this.at(key), 'true or false', value);
    return value;
  }

  /** The first choice is the default. */
  choice<const T extends string>(key: string, choices: readonly T[]): T {
    const value = this.raw[key] ?? choices[0];
    const found = choices.find((choice) => choice === value);
    if (found === undefined) throw mismatch(this.at(key), `one of ${choices.join(', ')}`, value);
    return found;
  }

  array(key: string): unknown[] {
    const value = this.raw[key] ?? [];
    if (!Array.isArray(value)) throw mismatch(this.at(key), 'an array', value);
    return value;
  }

  /** An array of at least `count` finite numbers. */
  numbers(key: string, count: number): number[] {
    const values = this.array(key);
    if (values.length < count || !values.every(Number.isFinite))
      throw invalid(`${this.at(key)} must be ${count} finite numbers.`);
    return values as number[];
  }

  child(key: string): Fields {
    return new Fields(this.raw[key] ?? {}, this.at(key));
  }

  children(key: string): Fields[] {
    return Array.from(this.array(key), (item, at) => new Fields(item, `${this.at(key)}[${at}]`));
  }
}
