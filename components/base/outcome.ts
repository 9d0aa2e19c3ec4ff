import { OnedrawErrorEvent, warnOnce } from './events.js';
import type { OnedrawError } from './onedraw-error.js';

/** What an element has to tell the page. It is held back until the frame's drawing is over. */
export class Outcome {
  #events: Event[] = [];
  #completion?: PromiseWithResolvers<void>;
  #verdict?: { error?: OnedrawError };

  constructor(readonly element: Element) {}

  /** Whether someone is waiting on `drawComplete`. */
  get awaited(): boolean {
    return !!this.#completion;
  }

  get promise(): Promise<void> {
    if (!this.#completion) {
      this.#completion = Promise.withResolvers();
      this.#completion.promise.catch(() => {});
    }
    return this.#completion.promise;
  }

  announce(event: Event) {
    this.#events.push(event);
  }

  report(error: OnedrawError, fatal: boolean) {
    warnOnce(this.element, error);
    this.announce(new OnedrawErrorEvent(error, fatal));
  }

  /** Has `deliver()` settle the promise. */
  conclude(error?: OnedrawError) {
    this.#verdict = { error };
  }

  /** A later change means that the promise has to wait for another frame. */
  reopen() {
    this.#verdict = undefined;
  }

  deliver() {
    if (this.#events.length > 0) {
      const events = this.#events;
      this.#events = [];
      for (const event of events) this.element.dispatchEvent(event);
    }
    if (!this.#verdict) return;
    if (this.#verdict.error) this.#completion?.reject(this.#verdict.error);
    else this.#completion?.resolve();
    this.#completion = this.#verdict = undefined;
  }
}
