import type { TextureSource } from 'pixi.js';
import { COINS_PER_PAGE } from '../../../shaders/coin-layout.js';
import type { Cell, Gpu } from '../../contract.js';
import type { CoinRecords, CoinScene } from './scene.js';

const HEADROOM = 1.25;
/** A heap of up to this many rows isn't worth shrinking. */
const SMALL_HEAP = 16;

const pagesOf = ({ end }: CoinRecords) => Math.ceil(end / COINS_PER_PAGE);

/** The coins of every field in one texture: a texel for each coin, and a row for each page. */
export class CoinHeap {
  texture?: TextureSource;
  #freeRows: number[] = [];
  readonly #rows = new Map<CoinRecords, number[]>();
  readonly #owners = new Map<CoinRecords, object>();

  constructor(readonly gpu: Gpu) {}

  /** The row of each of a field's pages. */
  rowsOf(coins: CoinRecords): readonly number[] {
    return this.#rows.get(coins) ?? [];
  }

  /** Uploads whatever is new or changed in these fields, and drops the coins that they have replaced. */
  sync(cells: readonly Cell<CoinScene>[]) {
    const fields = new Map(cells.map(({ owner, data }) => [data.coins, owner]));
    const owners = new Set(fields.values());
    this.#drop((coins, owner) => owners.has(owner) && !fields.has(coins));
    for (const coins of fields.keys()) this.#free(this.#rows.get(coins)?.splice(pagesOf(coins)));
    this.#makeRoom([...fields.keys()]);

    for (const [coins, owner] of fields) {
      const rows = this.#rows.get(coins) ?? [];
      this.#rows.set(coins, rows);
      this.#owners.set(coins, owner);
      const resident = rows.length;
      coins.takeChanges((start, end) => {
        const page = Math.floor(start / COINS_PER_PAGE);
        if (page < resident) this.#upload(coins, rows[page], start, end);
      });
      for (let page = resident; page < pagesOf(coins); page++) {
        rows.push(this.#freeRows.pop() as number);
        const start = page * COINS_PER_PAGE;
        this.#upload(coins, rows[page], start, Math.min(start + COINS_PER_PAGE, coins.end));
      }
    }
  }

  release(released: object) {
    this.#drop((_, owner) => owner === released);
    if (this.#isMostlyEmpty(0)) this.destroy();
  }

  /** Frees the texture. Fields are uploaded again when they are next drawn. */
  destroy() {
    this.texture?.destroy();
    this.texture = undefined;
    this.#freeRows = [];
    this.#rows.clear();
    this.#owners.clear();
  }

  #free(rows: number[] = []) {
    for (const row of rows) this.#freeRows.push(row);
  }

  #isMostlyEmpty(coming: number): boolean {
    const height = this.texture?.height ?? 0;
    return height > SMALL_HEAP && height - this.#freeRows.length + coming < height * 0.6;
  }

  #drop(matches: (coins: CoinRecords, owner: object) => boolean) {
    for (const [coins, owner] of this.#owners) {
      if (!matches(coins, owner)) continue;
      this.#free(this.#rows.get(coins));
      this.#rows.delete(coins);
      this.#owners.delete(coins);
    }
  }

  #makeRoom(fields: CoinRecords[]) {
    const missing = () =>
      fields.reduce((sum, coins) => sum + pagesOf(coins) - this.rowsOf(coins).length, 0);
    if (this.#isMostlyEmpty(missing())) this.destroy();
    const previous = this.texture;
    const had = previous?.height ?? 0;
    const needed = Math.max(1, had - this.#freeRows.length + missing());
    if (needed <= had) return;

    const { maxTextureSize, pixi } = this.gpu;
    if (needed > maxTextureSize) {
      throw new Error(
        `this device holds at most ${maxTextureSize * COINS_PER_PAGE} coins on a page`,
      );
    }
    const height = Math.min(Math.floor(needed * HEADROOM), maxTextureSize);
    const format = 'rgba32uint';
    this.texture = new pixi.TextureSource({
      width: COINS_PER_PAGE,
      height,
      format,
      scaleMode: 'nearest',
    });
    if (previous) this.gpu.copy(previous, this.texture);
    previous?.destroy();
    for (let row = height - 1; row >= had; row--) this.#freeRows.push(row);
  }

  #upload({ words }: CoinRecords, y: number, start: number, end: number) {
    const texels = words.subarray(start * 4, end * 4);
    const patch = { x: start % COINS_PER_PAGE, y, width: end - start, height: 1, texels };
    if (this.texture) this.gpu.patch(this.texture, patch);
  }
}
