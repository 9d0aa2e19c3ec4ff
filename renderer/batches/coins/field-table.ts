import type { BufferImageSource } from 'pixi.js';
import { METAL_COUNT } from '../../../shaders/coin-layout.js';
import type { Cell, Gpu } from '../../contract.js';
import type { Tile } from '../../tile-atlas.js';
import type { CoinScene, Flipbook } from './scene.js';
import { columnsOf, LEVELS } from './sprite-sheets.js';

/** Where each group of four settings lies in a field's row. */
export const FIELD_TEXELS = {
  CELL: 0,
  VIEW: 1,
  SCATTER_AREA: 2,
  TIMING: 3,
  FLIPBOOK: 4,
  LOOK: 5,
  SHEETS: 6,
};
const WIDTH = FIELD_TEXELS.SHEETS + Math.ceil((METAL_COUNT * LEVELS) / 4);

export const pixelsPerUnit = ({ width, height, data }: Cell<CoinScene>) =>
  data.view.zoom * Math.min(width / data.width, height / data.height);

/** The settings of each field in a draw, one row each, and a second for the previous frame. */
export class FieldTable {
  #texture?: BufferImageSource;
  #values = new Float32Array();

  constructor(readonly gpu: Gpu) {}

  get texture(): BufferImageSource | undefined {
    return this.#texture;
  }

  /** @param shapeLists For each field, where to find its active shapes. */
  write(
    cells: readonly Cell<CoinScene>[],
    sheets: Tile<Flipbook>[][],
    shapeLists?: number[],
  ): BufferImageSource {
    const rowsEach = cells[0].previous ? 2 : 1;
    const texture = this.#withRows(cells.length * rowsEach);
    cells.forEach((cell, field) => {
      const row = field * rowsEach;
      this.#writeScene(row, cell, shapeLists?.[field]);
      if (cell.previous) this.#writeScene(row + 1, { ...cell, data: cell.previous });
      this.#put(
        row,
        FIELD_TEXELS.SHEETS,
        sheets[field].map(({ index }) => index),
      );
    });
    texture.update(0, cells.length * rowsEach * WIDTH);
    return texture;
  }

  #writeScene(row: number, cell: Cell<CoinScene>, shapeLists = 0) {
    const { data } = cell;
    const [flipbook] = data.flipbooks;
    const { CELL, VIEW, SCATTER_AREA, TIMING, FLIPBOOK, LOOK } = FIELD_TEXELS;
    this.#put(row, CELL, [cell.x, cell.y, cell.width, cell.height]);
    this.#put(row, VIEW, [data.view.x, data.view.y, pixelsPerUnit(cell), data.coinSize]);
    this.#put(row, SCATTER_AREA, data.scatterArea);
    this.#put(row, TIMING, [data.jumpPhase, data.spinPhase, data.variation, data.jumpHeight]);
    this.#put(row, FLIPBOOK, [
      flipbook.frames,
      columnsOf(flipbook),
      flipbook.nativeSide,
      Number(flipbook.pixelated),
    ]);
    this.#put(row, LOOK, [data.shadow, data.metal, data.popTicks, shapeLists]);
  }

  #put(row: number, texel: number, values: readonly number[]) {
    this.#values.set(values, (row * WIDTH + texel) * 4);
  }

  #withRows(count: number): BufferImageSource {
    if (this.#texture && this.#texture.height >= count) return this.#texture;
    this.destroy();
    const resource = (this.#values = new Float32Array(WIDTH * count * 4));
    return (this.#texture = new this.gpu.pixi.BufferImageSource({
      resource,
      width: WIDTH,
      height: count,
      scaleMode: 'nearest',
      alphaMode: 'no-premultiply-alpha',
    }));
  }

  destroy() {
    this.#texture?.destroy();
  }
}
