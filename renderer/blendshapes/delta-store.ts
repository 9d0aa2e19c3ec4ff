import type { TextureSource } from 'pixi.js';
import type { Gpu } from '../contract.js';
import { listTexture, patchList } from '../frame-table.js';
import type { Deltas, ShapeSet } from './shape-set.js';

/** The deltas that have been used so far, end to end in a texture with no room to spare. */
export class DeltaStore {
  texture?: TextureSource;
  readonly #starts = new Map<Deltas, number>();
  #pending: Deltas[] = [];
  #length = 0;

  constructor(readonly gpu: Gpu) {}

  /** The index of the deltas' first texel. They are there after `commit()`. */
  place(deltas: Deltas): number {
    let start = this.#starts.get(deltas);
    if (start === undefined) {
      this.#starts.set(deltas, (start = this.#length));
      this.#length += deltas.texels.length / 4;
      this.#pending.push(deltas);
    }
    return start;
  }

  preload(set: ShapeSet) {
    for (const target of set.preloaded) {
      for (const { deltas } of set.partsOf(target)) this.place(deltas);
    }
  }

  commit(): TextureSource | undefined {
    if (this.#pending.length === 0) return this.texture;
    const before = this.texture;
    let texture = before;
    if (!texture || texture.width * texture.height < this.#length) {
      this.texture = texture = listTexture(this.gpu, 'rgba16sint', this.#length);
      if (before) this.gpu.copy(before, texture);
      before?.destroy();
    }
    for (const deltas of this.#pending.splice(0)) {
      patchList(this.gpu, texture, this.place(deltas), deltas.texels);
    }
    return texture;
  }

  destroy() {
    this.texture?.destroy();
  }
}
