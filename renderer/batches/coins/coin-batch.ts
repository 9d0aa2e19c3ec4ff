import type { Shader } from 'pixi.js';
import { COIN, COIN_CONSTANTS, COIN_STATE } from '../../../shaders/coin-layout.js';
import fragment from '../../../shaders/coin.frag?raw';
import vertex from '../../../shaders/coin.vert?raw';
import type { Batch, BatchFactory, Cell, Gpu, MemoryParts } from '../../contract.js';
import { memoryParts } from '../../memory-parts.js';
import { MIN_TILE_LEVEL, TileAtlas } from '../../tile-atlas.js';
import type { CoinExtras } from './coin-extras.js';
import { CoinHeap } from './coin-heap.js';
import { FIELD_TEXELS, FieldTable, pixelsPerUnit } from './field-table.js';
import { layout, PageList } from './page-list.js';
import type { CoinScene, Flipbook } from './scene.js';
import { LEVELS, paintSheet, requestSheets } from './sprite-sheets.js';

/** No shape at a weight of 1 changes a side by more than this share. */
const SHAPE_GROWTH = 0.4;

function largestSprite(cell: Cell<CoinScene>): number {
  const { coinSize, coins, shapes } = cell.data;
  const growth =
    COIN_CONSTANTS.POP_GROWTH +
    SHAPE_GROWTH * Math.max(0, ...(shapes?.weights.map(Math.abs) ?? []));
  const size = Math.max(coinSize, coins.largest) * pixelsPerUnit(cell);
  return Math.min(size * (1 + growth), Math.max(cell.width, cell.height));
}

const isShaped = ({ data, previous }: Cell<CoinScene>) =>
  [data, previous].some((scene) => scene?.shapes?.weights.some(Boolean));

class CoinBatch implements Batch<CoinScene> {
  readonly #uniforms;
  readonly #shaders = new Map<string, Shader>();
  readonly #heap: CoinHeap;
  readonly #pages: PageList;
  readonly #table: FieldTable;
  readonly #atlas: TileAtlas<Flipbook>;
  #extras?: CoinExtras;

  constructor(readonly gpu: Gpu) {
    this.#uniforms = new gpu.pixi.UniformGroup({
      uVerticesPerCoin: { value: 1, type: 'i32' },
      uSheetTexel: { value: 1, type: 'f32' },
    });
    this.#heap = new CoinHeap(gpu);
    this.#pages = new PageList(gpu);
    this.#table = new FieldTable(gpu);
    this.#atlas = new TileAtlas(gpu, 'rgba8unorm', paintSheet);
  }

  draw(cells: readonly Cell<CoinScene>[]) {
    this.#heap.sync(cells);
    // Every coin's one vertex is moved, so `auto` has nothing to gain from a second draw.
    const apart = (cell: Cell<CoinScene>) => cell.data.shapes?.layout === 'split' && isShaped(cell);
    for (const fields of Map.groupBy(cells, apart).values()) this.#drawFields(fields);
  }

  memory(_: object, shared: boolean): MemoryParts {
    return memoryParts(this.gpu, shared, {
      coins: [this.#heap.texture],
      textures: [this.#atlas.texture],
      fields: [this.#table.texture, this.#pages.geometry?.buffers[0]],
      blendshapes: [],
      ...this.#extras?.resources,
    });
  }

  release(owner: object) {
    this.#heap.release(owner);
    this.#extras?.release(owner);
  }

  trim() {
    this.#atlas.trim();
  }

  destroy() {
    const parts = [this.#heap, this.#pages, this.#table, this.#atlas, this.#extras];
    for (const part of [...parts, ...this.#shaders.values()]) part?.destroy();
  }

  #drawFields(cells: readonly Cell<CoinScene>[]) {
    const [heap, pages, { gpu }] = [this.#heap, this.#pages, this];
    pages.write(cells, heap);
    if (!pages.geometry || pages.count === 0) return;

    const sheets = cells.map((cell) => requestSheets(this.#atlas, cell.data, pixelsPerUnit(cell)));
    const uSheets = this.#atlas.commit();
    const Extras = cells.find(({ data }) => data.Extras)?.data.Extras;
    const extras = Extras && (this.#extras ??= new Extras(gpu)).write(cells, heap);
    // A point is one vertex and one primitive, where a quad is at least four and two.
    const asPoints = cells.every((cell) => largestSprite(cell) <= gpu.maxPointSize);
    const uVerticesPerCoin = asPoints ? 1 : 6;
    Object.assign(this.#uniforms.uniforms, {
      uVerticesPerCoin,
      uSheetTexel: 1 / (uSheets?.width ?? 1),
    });
    const uFields = this.#table.write(cells, sheets, extras?.lists);
    const [SHAPED, MOTION] = [
      !!extras?.textures.uDeltas && cells.some(isShaped),
      !!cells[0].previous,
    ];
    gpu.draw({
      shader: this.#shader({ SHAPED, MOTION }),
      geometry: pages.geometry,
      topology: asPoints ? 'point-list' : 'triangle-list',
      size: pages.longestPage * uVerticesPerCoin,
      instanceCount: pages.count,
      textures: {
        uCoins: heap.texture,
        uFields,
        uSheets,
        ...((SHAPED || MOTION) && extras?.textures),
      },
    });
  }

  #shader(features: { SHAPED: boolean; MOTION: boolean }): Shader {
    const key = Object.values(features).join();
    let shader = this.#shaders.get(key);
    if (!shader) {
      const more = features.SHAPED || features.MOTION ? this.#extras?.shader : undefined;
      const constants = {
        ...COIN,
        ...COIN_STATE,
        ...COIN_CONSTANTS,
        ...FIELD_TEXELS,
        ...more?.constants,
      };
      shader = this.gpu.shader({
        vertex,
        fragment,
        layout,
        uniforms: this.#uniforms,
        chunks: more?.chunks ?? { list: '', blendshapes: '' },
        constants: { ...constants, ...features, MIN_TILE_LEVEL, LEVELS },
        textures: ['uCoins', 'uFields', 'uSheets', ...(more?.textures ?? [])],
      });
      this.#shaders.set(key, shader);
    }
    return shader;
  }
}

export const createCoinBatch: BatchFactory<CoinScene> = (gpu) => new CoinBatch(gpu);
