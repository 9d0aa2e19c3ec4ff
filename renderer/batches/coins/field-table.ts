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
  MOTION: 3,
  FLIPBOOK: 4,
  LOOK: 5,
  SHEETS: 6,
};
const WIDTH = FIELD_TEXELS.SHEETS + Math.ceil((METAL_COUNT * LEVELS) / 4);

export const pixelsPerUnit = ({ width, height, data }: Cell<CoinScene>) =>
  data.view.zoom * Math.min(width / data.width, height / data.height);

/** The settings of each field in a draw, one row each. It is all that a frame uploads. */
export class FieldTable {
  #texture?: BufferImageSource;
  #values = new Float32Array();

  constructor(readonly gpu: Gpu) {}

  write(cells: readonly Cell<CoinScene>[], sheets: Tile<Flipbook>[][]): BufferImageSource {
    const texture = this.#withRows(cells.length);
    cells.forEach((cell, row) => {
      const { data } = cell;
      const [flipbook] = data.flipbooks;
      const put = (texel: number, values: readonly number[]) =>
        this.#values.set(values, (row * WIDTH + texel) * 4);
      const { CELL, VIEW, SCATTER_AREA, MOTION, FLIPBOOK, LOOK, SHEETS } = FIELD_TEXELS;
      put(CELL, [cell.x, cell.y, cell.width, cell.height]);
      put(VIEW, [data.view.x, data.view.y, pixelsPerUnit(cell), data.coinSize]);
      put(SCATTER_AREA, data.scatterArea);
      put(MOTION, [data.jumpPhase, data.spinPhase, data.variation, data.jumpHeight]);
      put(FLIPBOOK, [
        flipbook.frames,
        columnsOf(flipbook),
        flipbook.nativeSide,
        Number(flipbook.pixelated),
      ]);
      put(LOOK, [data.shadow, data.metal, data.popTicks]);
      put(
        SHEETS,
        sheets[row].map(({ index }) => index),
      );
    });
    texture.update(0, cells.length * WIDTH);
    return texture;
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
