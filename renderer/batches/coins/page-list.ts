import type { Geometry } from 'pixi.js';
import { COINS_PER_PAGE } from '../../../shaders/coin-layout.js';
import type { Cell, Gpu } from '../../contract.js';
import { VertexLayout } from '../../vertex-layout.js';
import type { CoinHeap } from './coin-heap.js';
import type { CoinScene } from './scene.js';

/** The field's row in the table, the page's row in the heap, its length, and 1 for shadows. */
export const layout = new VertexLayout({ aPage: 'uint16x4' });

/** The draw's instances: for each field, its pages as shadows and then as coins. */
export class PageList {
  geometry?: Geometry;
  count = 0;
  longestPage = 0;
  #entries = new Uint16Array();

  constructor(readonly gpu: Gpu) {}

  /** Uploads only if the list differs from the last one. */
  write(cells: readonly Cell<CoinScene>[], heap: CoinHeap) {
    this.#reserve(cells.reduce((sum, { data }) => sum + 2 * heap.rowsOf(data.coins).length, 0));
    const entries = this.#entries;
    let [at, difference] = [0, 0];
    const put = (value: number) => {
      difference |= entries[at] ^ value;
      entries[at++] = value;
    };
    this.longestPage = 0;
    cells.forEach(({ data: { coins, shadow } }, field) => {
      const rows = heap.rowsOf(coins);
      this.longestPage = Math.max(this.longestPage, Math.min(coins.end, COINS_PER_PAGE));
      for (let isShadow = shadow > 0 ? 1 : 0; isShadow >= 0; isShadow--) {
        for (let page = 0; page < rows.length; page++) {
          if (coins.pageCounts[page] === 0) continue;
          put(field);
          put(rows[page]);
          put(Math.min(coins.end - page * COINS_PER_PAGE, COINS_PER_PAGE));
          put(isShadow);
        }
      }
    });
    this.count = at / 4;
    if (difference) this.geometry?.buffers[0].update(this.count * layout.stride);
  }

  #reserve(count: number) {
    if (count * 4 <= this.#entries.length) return;
    this.destroy();
    this.#entries = new Uint16Array(Math.ceil(count * 1.25) * 4);
    this.geometry = layout.geometry(this.gpu, this.#entries, { instance: true });
  }

  destroy() {
    this.geometry?.destroy(true);
  }
}
