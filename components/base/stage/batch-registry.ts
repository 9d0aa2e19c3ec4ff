import type { BatchFactory, BatchKind, PassFormat } from '../../../renderer/contract.js';

/** A kind of thing to draw. All elements that name it are drawn together. */
export interface BatchDefinition<Data = never> {
  /** Unique on the page: the first definition of a name wins. Also its key in `stats()`. */
  name: string;
  /** Fetches the batch's code, when the first element that needs it appears. */
  load(): Promise<BatchFactory<Data>>;
  format?: PassFormat;
}

/** Something that is fetched once, and again after a failure. */
export class Download<Value> {
  value?: Value;
  /** Set only while `onSettled` runs, so that a failure is never cached. */
  failure?: { cause: unknown };
  #running = false;

  constructor(
    readonly fetch: () => Promise<Value>,
    readonly onSettled: () => void,
  ) {}

  start() {
    if (this.value || this.#running) return;
    this.#running = true;
    void (async () => {
      try {
        this.value = await this.fetch();
      } catch (cause) {
        this.failure = { cause };
      }
      this.onSettled();
      this.failure = undefined;
      this.#running = false;
    })();
  }
}

export class BatchRegistry {
  readonly #kinds = new Map<string, Download<BatchKind>>();

  constructor(readonly onSettled: () => void) {}

  get(definition: BatchDefinition): Download<BatchKind> {
    const { name, format = {} } = definition;
    let kind = this.#kinds.get(name);
    if (!kind) {
      const fetch = async () => ({ name, format, create: await definition.load() });
      this.#kinds.set(name, (kind = new Download(fetch, this.onSettled)));
    }
    return kind;
  }
}
