import { quote } from './onedraw-error.js';

const MAX_LISTED = 80;

const loosely = (name: string) => name.trim().toLowerCase();

/** Names from a user's file, found as they are or, where only one fits, in any letter case. */
export class NameIndex<Value> {
  readonly #loose = new Map<string, string | undefined>();

  constructor(readonly values: ReadonlyMap<string, Value>) {
    for (const name of values.keys()) {
      this.#loose.set(loosely(name), this.#loose.has(loosely(name)) ? undefined : name);
    }
  }

  /** The name's own spelling. */
  resolve(typed: string): string | undefined {
    return this.values.has(typed) ? typed : this.#loose.get(loosely(typed));
  }

  get(typed: string): Value | undefined {
    return this.values.get(this.resolve(typed) as string);
  }

  /** The rest of a sentence about a name that isn't here. */
  get remedy(): string {
    const names = [...this.values.keys()];
    if (names.length === 0) return 'is unknown: there are none.';
    const more = names.length > MAX_LISTED ? ` and ${names.length - MAX_LISTED} more` : '';
    return `is unknown. Use one of ${names.slice(0, MAX_LISTED).map(quote).join(', ')}${more}.`;
  }
}
