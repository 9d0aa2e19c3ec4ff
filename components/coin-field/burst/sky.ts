import type { CoinField } from '../coin-field.js';
import { showInTopLayer } from './top-layer.js';

/** A coin's centre in the viewport, and its size in CSS pixels. A size of 0 hides it. */
export type Flier = [x: number, y: number, size: number];

/** The coins of all of one field's bursts: a second field over the whole viewport, in the same draw. */
export class Sky {
  #open?: { field: CoinField; closer: AbortController };

  constructor(readonly createField: () => CoinField) {}

  /** Adds coins until the signal aborts, and returns a function that places them. */
  launch(page: Document, count: number, signal: AbortSignal): (fliers: Flier[]) => void {
    if (!this.#open) {
      this.#open = { field: this.createField(), closer: new AbortController() };
      showInTopLayer(page, this.#open.field, this.#open.closer.signal);
    }
    const { field, closer } = this.#open;
    const ids = field.addCoins(new Float32Array(count * 2).fill(-1000));
    signal.addEventListener('abort', () => {
      field.removeCoins(ids);
      if (field.count > 0) return;
      closer.abort();
      this.#open = undefined;
    });
    return (fliers) => {
      field.view = { zoom: 1 / (field.currentCSSZoom || 1) };
      field.moveCoins(
        ids,
        fliers.flatMap(([x, y, size]) => (size ? [x, y + size / 2] : [0, -1000])),
      );
      field.updateCoins(ids, { size: fliers.map(([, , size]) => size || null) });
    };
  }
}
