const squash = (name: string) => name.toLowerCase().replace(/[\s_-]+/g, '');

/** A list of named things, found by name in any spelling or by position. */
export class Catalogue<Entry extends { name: string }> {
  readonly names: readonly string[];
  readonly #positions: Map<string, number>;
  readonly #spellings: Map<string, string>;

  /** @param absent What the word `none` stands for, in a list where it makes sense. */
  constructor(
    readonly entries: readonly Entry[],
    readonly absent?: string,
  ) {
    this.names = Object.freeze(entries.map(({ name }) => name));
    this.#positions = new Map(this.names.map((name, index) => [name, index]));
    this.#spellings = new Map(this.names.map((name) => [squash(name), name]));
    if (absent) this.#spellings.set('none', absent);
  }

  /** The proper name for what someone typed, if there is one. */
  resolve(typed: string): string | undefined {
    if (this.#positions.has(typed)) return typed;
    return /^\d+$/.test(typed) ? this.names[Number(typed)] : this.#spellings.get(squash(typed));
  }

  indexOf(name: string): number | undefined {
    return this.#positions.get(name);
  }

  get(name: string): Entry | undefined {
    return this.entries[this.#positions.get(name) ?? -1];
  }

  /** The valid values, for an error message. */
  get choices(): string {
    const names = this.absent ? [...this.names, 'none'] : this.names;
    return `${names.join(', ')}, or an index from 0 to ${this.names.length - 1}`;
  }
}
