import type { FileSource } from '../../base/files/fetch-file.js';
import { toSource } from '../../base/files/load-file.js';
import type { OnedrawError } from '../../base/onedraw-error.js';
import type { Charge } from '../design/parts/symbols.js';
import { loadSymbol } from './load-image.js';

/** One load of one emblem's `symbol-src`. */
export class SymbolLoad extends AbortController {
  /** `null` until the load is over, and absent if it failed. */
  charge?: Charge | null = null;

  constructor(
    source: FileSource,
    options: Parameters<typeof loadSymbol>[1],
    onSettled: (error?: OnedrawError) => void,
  ) {
    super();
    const { signal } = this;
    const settle = (charge?: Charge, error?: OnedrawError) => {
      if (signal.aborted) return;
      this.charge = charge;
      onSettled(error);
    };
    loadSymbol(toSource(source), { ...options, signal }).then(settle, (error: OnedrawError) =>
      settle(undefined, error),
    );
  }
}
