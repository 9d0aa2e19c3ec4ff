import { COIN, COIN_CONSTANTS, COIN_STATE } from '../../../shaders/coin-layout.js';
import fragment from '../../../shaders/coin.frag?raw';
import vertex from '../../../shaders/coin.vert?raw';
import type { BatchFactory, Cell } from '../../contract.js';
import { MIN_TILE_LEVEL, TileAtlas } from '../../tile-atlas.js';
import { CoinHeap } from './coin-heap.js';
import { FIELD_TEXELS, FieldTable, pixelsPerUnit } from './field-table.js';
import { layout, PageList } from './page-list.js';
import type { CoinScene } from './scene.js';
import { LEVELS, paintSheet, requestSheets } from './sprite-sheets.js';

function largestSprite(cell: Cell<CoinScene>): number {
  const size = Math.max(cell.data.coinSize, cell.data.coins.largest) * pixelsPerUnit(cell);
  return Math.min(size * (1 + COIN_CONSTANTS.POP_GROWTH), Math.max(cell.width, cell.height));
}

export const createCoinBatch: BatchFactory<CoinScene> = (gpu) => {
  const uniforms = new gpu.pixi.UniformGroup({
    uVerticesPerCoin: { value: 1, type: 'i32' },
    uSheetTexel: { value: 1, type: 'f32' },
  });
  const shader = gpu.shader({
    vertex,
    fragment,
    layout,
    uniforms,
    constants: {
      ...COIN,
      ...COIN_STATE,
      ...COIN_CONSTANTS,
      ...FIELD_TEXELS,
      MIN_TILE_LEVEL,
      LEVELS,
    },
    textures: ['uCoins', 'uFields', 'uSheets'],
  });
  const heap = new CoinHeap(gpu);
  const pages = new PageList(gpu);
  const table = new FieldTable(gpu);
  const atlas = new TileAtlas(gpu, 'rgba8unorm', paintSheet);

  return {
    draw(cells) {
      heap.sync(cells);
      pages.write(cells, heap);
      if (!pages.geometry || pages.count === 0) return;

      const sheets = cells.map((cell) => requestSheets(atlas, cell.data, pixelsPerUnit(cell)));
      const uSheets = atlas.commit();
      // A point is one vertex and one primitive, where a quad is at least four and two.
      const asPoints = cells.every((cell) => largestSprite(cell) <= gpu.maxPointSize);
      const uVerticesPerCoin = asPoints ? 1 : 6;
      Object.assign(uniforms.uniforms, {
        uVerticesPerCoin,
        uSheetTexel: 1 / (uSheets?.width ?? 1),
      });
      gpu.draw({
        shader,
        geometry: pages.geometry,
        topology: asPoints ? 'point-list' : 'triangle-list',
        size: pages.longestPage * uVerticesPerCoin,
        instanceCount: pages.count,
        textures: { uCoins: heap.texture, uFields: table.write(cells, sheets), uSheets },
      });
    },

    release(owner) {
      heap.release(owner);
    },

    trim() {
      atlas.trim();
    },

    destroy() {
      for (const part of [shader, heap, pages, table, atlas]) part.destroy();
    },
  };
};
