import type { Progress } from '../base/files/shared-loads.js';
import { OnDemand } from '../base/on-demand.js';
import type { OnedrawError } from '../base/onedraw-error.js';
import type { Charge } from './design/parts/symbols.js';
import type { SymbolOptions } from './design/registry.js';

const images = new OnDemand('reads symbol-src', () => import('./images/load-image.js'));

interface Listener {
  redraw(options?: { newContent: boolean }): void;
  progress: Progress;
  failed(error: OnedrawError): void;
}

/** One emblem's `symbol-src`, which is loaded when the emblem first needs to draw. */
export class SymbolFile {
  #source: string | Blob = '';
  #options: SymbolOptions = {};
  #afresh = false;
  #state: 'settled' | 'wanted' | AbortController = 'settled';
  #charge?: Charge;

  constructor(readonly listener: Listener) {}

  get loading(): boolean {
    return this.#state !== 'settled';
  }

  /** Whether it takes the symbol's place, as it does unless it is absent or has failed. */
  get inUse(): boolean {
    return this.loading || !!this.#charge;
  }

  set(source: string | Blob | null | undefined, options: SymbolOptions) {
    this.#source = source instanceof Blob ? source : String(source ?? '').trim();
    this.#options = options;
    this.restart({ afresh: false });
  }

  restart({ afresh }: { afresh: boolean }) {
    if (!this.#source && !this.inUse) return;
    if (this.#state instanceof AbortController) this.#state.abort();
    this.#state = this.#source ? 'wanted' : 'settled';
    this.#afresh ||= afresh;
    this.#charge = undefined;
    this.listener.redraw({ newContent: true });
  }

  /** Starts the load if one is due, and gives `null` until it is over. */
  charge(): Charge | null | undefined {
    if (this.#state === 'wanted') void this.#load();
    return this.loading ? null : this.#charge;
  }

  async #load() {
    const { signal } = (this.#state = new AbortController());
    const [source, afresh] = [this.#source, this.#afresh];
    const options = { ...this.#options, afresh, signal, onProgress: this.listener.progress };
    this.#afresh = false;
    let charge, error;
    try {
      charge = await (await images.load()).loadSymbol(source, options);
    } catch (cause) {
      error = cause as OnedrawError;
    }
    if (signal.aborted) return;
    this.#state = 'settled';
    this.#charge = charge;
    this.listener.redraw();
    if (error) this.listener.failed(error);
  }
}
