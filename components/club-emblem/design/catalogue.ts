const squash = (name: string) => name.toLowerCase().replace(/[\s_-]+/g, '');

/** The one spelling in which a name that isn't built in is listed and stored. */
export const properName = (typed: string) =>
  typed
    .trim()
    .normalize()
    .toLowerCase()
    .replace(/[\s_-]+/g, '-');

/** A list of named things, found by name in any spelling. Only built-in ones have an index. */
export class Catalogue<Entry extends { name: string }> {
  /** The built-in entries, then the registered ones. Both lists are replaced, never changed. */
  entries: readonly Entry[] = [];
  names: readonly string[] = [];
  readonly #positions: Map<string, number>;
  readonly #byName: Map<string, Entry>;
  #spellings = new Map<string, string>();

  /** @param absent What the word `none` stands for, in a list where it makes sense. */
  constructor(
    readonly builtIn: readonly Entry[],
    readonly absent?: string,
  ) {
    this.#positions = new Map(builtIn.map(({ name }, index) => [name, index]));
    this.#byName = new Map(builtIn.map((entry) => [entry.name, entry]));
    this.#list();
  }

  /** The proper name for what someone typed, if there is one. */
  resolve(typed: string): string | undefined {
    if (this.#byName.has(typed)) return typed;
    if (/^\d+$/.test(typed)) return this.builtIn[Number(typed)]?.name;
    return this.#spellings.get(squash(typed.normalize()));
  }

  indexOf(name: string): number | undefined {
    return this.#positions.get(name);
  }

  get(name: string): Entry | undefined {
    return this.#byName.get(name);
  }

  /** Adds, replaces or, given no entry, removes a registered name. */
  set(name: string, entry: Entry | undefined) {
    if (entry) this.#byName.set(name, entry);
    else this.#byName.delete(name);
    this.#list();
  }

  /** The valid values, for an error message. */
  get choices(): string {
    const names = this.absent ? [...this.names, 'none'] : this.names;
    return `${names.join(', ')}, or an index from 0 to ${this.builtIn.length - 1}`;
  }

  #list() {
    this.entries = Object.freeze([...this.#byName.values()]);
    this.names = Object.freeze([...this.#byName.keys()]);
    this.#spellings = new Map(this.names.map((name) => [squash(name), name]));
    if (this.absent) this.#spellings.set('none', this.absent);
  }
}
