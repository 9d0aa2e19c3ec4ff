import type { BufferImageSource, TextureSource } from 'pixi.js';
import { TABLE } from '../../../shaders/tile-layout.js';
import type { Gpu } from '../../contract.js';
import { buildAtlas, type Slot } from './picture-atlas.js';
import type { Picture, TileArt } from './scene.js';

const { TILES_PER_ROW, TEXELS_PER_TILE, SLOT, SIZES, CENTRE } = TABLE;

/** A map's pictures on the GPU, and the table that says where each gid's is. */
export class TileTable {
  readonly atlas: TextureSource;
  readonly texture: BufferImageSource;
  readonly #slots: Map<Picture, Slot>;
  readonly #values: Float32Array;
  readonly #shown = new Map<number, number>();

  constructor(
    gpu: Gpu,
    readonly art: TileArt,
  ) {
    const pictures = art.flatMap((shape) => (shape ? [shape.picture] : []));
    ({ texture: this.atlas, slots: this.#slots } = buildAtlas(gpu, pictures));

    // One entry more than there are tiles: every gid past the end reads that empty one.
    const height = Math.ceil((art.length + 1) / TILES_PER_ROW);
    const width = (height > 1 ? TILES_PER_ROW : art.length + 1) * TEXELS_PER_TILE;
    const resource = (this.#values = new Float32Array(width * height * 4));
    art.forEach((shape, gid) => {
      if (!shape) return;
      this.#put(gid, SIZES, [0, 0, shape.width, shape.height]);
      this.#put(gid, CENTRE, [shape.centreX, shape.centreY, shape.swapShift]);
      this.#putPicture(gid, shape.picture);
    });
    const options = { scaleMode: 'nearest', alphaMode: 'no-premultiply-alpha' } as const;
    this.texture = new gpu.pixi.BufferImageSource({ resource, width, height, ...options });
  }

  /** Points animated gids at their present frames. The grids themselves never change for this. */
  show(frames: ReadonlyMap<number, number>) {
    for (const [gid, frame] of frames) {
      const picture = this.art[frame]?.picture;
      if (!picture || (this.#shown.get(gid) ?? gid) === frame) continue;
      this.#shown.set(gid, frame);
      this.#putPicture(gid, picture);
      this.texture.update(gid * TEXELS_PER_TILE, (gid + 1) * TEXELS_PER_TILE);
    }
  }

  destroy() {
    this.atlas.destroy();
    this.texture.destroy();
  }

  #putPicture(gid: number, picture: Picture) {
    const { x, y, page, width, height } = this.#slots.get(picture) as Slot;
    this.#put(gid, SLOT, [x, y, page, Math.log2(Math.min(width, height)) + 1]);
    this.#put(gid, SIZES, [picture.width, picture.height]);
  }

  #put(gid: number, texel: number, values: number[]) {
    this.#values.set(values, (gid * TEXELS_PER_TILE + texel) * 4);
  }
}
