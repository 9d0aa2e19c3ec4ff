/** What a load is started with. With `afresh`, it has to pass the caches by. */
export interface Attempt {
  signal: AbortSignal;
  afresh: boolean;
}

/** Whether one of an element's files is wanted, on its way, or settled. */
export class LoadState {
  /** Whether the next load has to pass the caches by. */
  afresh = false;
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
    const { afresh } = this;
    this.#wanted = this.afresh = false;
    const [result] = await Promise.allSettled([read({ signal, afresh })]);
    if (signal.aborted) return;
    this.#flight = undefined;
    if (result.status === 'fulfilled') loaded(result.value);
    else failed(result.reason);
  }
}
