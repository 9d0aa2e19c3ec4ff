export type Progress = (loaded: number, total: number) => void;
type Start<Content> = (signal: AbortSignal, onProgress: Progress) => Promise<Content>;

interface Flight<Content> {
  promise: Promise<Content>;
  controller: AbortController;
  listeners: Set<Progress>;
  /** When it set out past the caches, or 0. */
  renewed: number;
}

/** Lets elements that name the same file share one download, and its result while any holds it. */
export class SharedLoads<Content extends object> {
  readonly #flights = new Map<string, Flight<Content>>();
  readonly #results = new Map<string, { content: WeakRef<Content>; renewed: number }>();
  readonly #cleaner = new FinalizationRegistry<string>((key) => {
    if (!this.#results.get(key)?.content.deref()) this.#results.delete(key);
  });

  /** The download is aborted when all who joined it have been. Elements that reload together go on sharing. */
  join(
    key: string,
    start: Start<Content>,
    signal: AbortSignal,
    onProgress: Progress,
    freshAfter = 0,
  ) {
    for (const held of [this.#results, this.#flights]) {
      if ((held.get(key)?.renewed ?? 0) < freshAfter) held.delete(key);
    }
    const result = this.#results.get(key)?.content.deref();
    if (result) return Promise.resolve(result);
    const flight =
      this.#flights.get(key) ?? this.#takeOff(key, start, freshAfter && performance.now());
    flight.listeners.add(onProgress);
    const leave = () => {
      flight.listeners.delete(onProgress);
      if (flight.listeners.size > 0) return;
      this.#land(key, flight);
      flight.controller.abort();
    };
    signal.addEventListener('abort', leave);
    return flight.promise.finally(() => signal.removeEventListener('abort', leave));
  }

  #takeOff(key: string, start: Start<Content>, renewed: number): Flight<Content> {
    const controller = new AbortController();
    const listeners = new Set<Progress>();
    const promise = start(controller.signal, (loaded, total) => {
      for (const listener of listeners) listener(loaded, total);
    });
    const flight = { promise, controller, listeners, renewed };
    this.#flights.set(key, flight);
    promise.then(
      (content) => {
        if (!this.#land(key, flight)) return;
        this.#results.set(key, { content: new WeakRef(content), renewed });
        this.#cleaner.register(content, key);
      },
      () => this.#land(key, flight),
    );
    return flight;
  }

  /** Returns whether the flight was still the current one. */
  #land(key: string, flight: Flight<Content>): boolean {
    return this.#flights.get(key) === flight && this.#flights.delete(key);
  }
}
