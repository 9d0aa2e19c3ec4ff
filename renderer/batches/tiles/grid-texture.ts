import type { TextureSource } from 'pixi.js';
import type { Gpu } from '../../contract.js';
import type { GridChange, TileGrids } from './scene.js';

/** The browser stages each upload whole, so large ones go in bands of about this many cells. */
const BAND = 2 ** 20;

/** A map's gids on the GPU, a layer of a texture array for each tile layer. */
export class GridTexture {
  readonly texture: TextureSource;
  /** Goes up with each upload. */
  edits = 0;

  /** @param like A texture that already holds the grids' origin. */
  constructor(
    readonly gpu: Gpu,
    grids: TileGrids,
    like?: GridTexture,
  ) {
    const [width, height] = (['width', 'height'] as const).map((side) =>
      Math.max(1, ...grids.layers.map((grid) => grid[side])),
    );
    if (Math.max(width, height) > gpu.maxTextureSize) {
      throw new Error(`the map is over this device's limit of ${gpu.maxTextureSize} cells a side`);
    }
    this.texture = new gpu.pixi.TextureSource({
      width,
      height,
      arrayLayerCount: Math.max(1, grids.layers.length),
      viewDimension: '2d-array',
      format: 'r32uint',
      scaleMode: 'nearest',
    });
    if (like) {
      gpu.copy(like.texture, this.texture);
      return;
    }
    grids.takeChanges();
    grids.layers.forEach(({ width, height }, layer) =>
      this.#upload(grids, { layer, x: 0, y: 0, width, height }),
    );
  }

  sync(grids: TileGrids) {
    for (const change of grids.takeChanges()) this.#upload(grids, change);
  }

  destroy() {
    this.texture.destroy();
  }

  #upload({ layers }: TileGrids, { layer, x, y: top, width, height: rows }: GridChange) {
    if (width === 0) return;
    this.edits++;
    const { data, width: stride } = layers[layer];
    const band = Math.ceil(BAND / width);
    for (let y = top; y < top + rows; y += band) {
      const height = Math.min(band, top + rows - y);
      const row = (at: number, count = 1) =>
        data.subarray(at * stride + x, at * stride + x + width * count);
      const texels = width === stride ? row(y, height) : new Uint32Array(width * height);
      if (width !== stride) for (let at = 0; at < height; at++) texels.set(row(y + at), at * width);
      this.gpu.patch(this.texture, { x, y, layer, width, height, texels });
    }
  }
}
