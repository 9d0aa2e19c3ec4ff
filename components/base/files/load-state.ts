/** What a load is started with. */
export interface Attempt {
  signal: AbortSignal;
  /** When `reload()` was called. Nothing that was fetched or cached before then will do. */
  freshAfter?: number;
}

/** Whether one of an element's files is wanted, on its way, or settled. */
export class LoadState {
  #freshAfter?: number;
  #wanted = false;
  #flight?: AbortController;

  /** Whether a load has yet to start. */
  get due(): boolean {
    return this.#wanted;
  }

  /** Whether a load has yet to succeed or fail. */
  get pending(): boolean {
    return this.#wanted || !!this.#flight;
  }

  /** Has the next load pass the caches by. */
  distrustCaches() {
    this.#freshAfter = performance.now();
  }

  /** Aborts any load, and says whether another is wanted. */
  reset(wanted: boolean) {
    this.#flight?.abort();
    this.#flight = undefined;
    this.#wanted = wanted;
  }

  /** Aborts any load, which is then due again. */
  abandon() {
    this.reset(this.pending);
  }

  /** Neither callback is called if the load is aborted. */
  async start<Content>(
    read: (attempt: Attempt) => Promise<Content>,
    loaded: (content: Content) => void,
    failed: (cause: unknown) => void,
  ) {
    const { signal } = (this.#flight = new AbortController());
    const freshAfter = this.#freshAfter;
    this.#wanted = false;
    this.#freshAfter = undefined;
    const [result] = await Promise.allSettled([read({ signal, freshAfter })]);
    if (signal.aborted) return;
    this.#flight = undefined;
    if (result.status === 'fulfilled') loaded(result.value);
    else failed(result.reason);
  }
}
