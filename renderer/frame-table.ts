import type { TextureSource } from 'pixi.js';
import { LIST_WIDTH } from '../shaders/blendshape-layout.js';
import type { Gpu } from './contract.js';

/** Uploads texels to a texture that is read as one long list, from the index `start` on. */
export function patchList(
  gpu: Gpu,
  texture: TextureSource,
  start: number,
  values: Uint32Array | Int16Array,
) {
  for (let done = 0, count = values.length / 4; done < count;) {
    const [x, y] = [(start + done) % LIST_WIDTH, Math.floor((start + done) / LIST_WIDTH)];
    const width = Math.min(LIST_WIDTH - x, count - done);
    const height = width === LIST_WIDTH ? Math.floor((count - done) / width) : 1;
    const texels = values.subarray(done * 4, (done += width * height) * 4);
    gpu.patch(texture, { x, y, width, height, texels });
  }
}

/** The smallest texture that holds a list of this many texels. */
export function listTexture(gpu: Gpu, format: 'rgba32uint' | 'rgba16sint', texels: number) {
  const height = Math.ceil(texels / LIST_WIDTH);
  if (height > gpu.maxTextureSize) throw new Error('it needs more data than this device can hold');
  const width = Math.min(texels, LIST_WIDTH);
  return new gpu.pixi.TextureSource({ width, height, format, scaleMode: 'nearest' });
}

/** Texels of four words that are written afresh for each draw, and read through `<list>`. */
export class FrameTable {
  texture?: TextureSource;
  /** Two views of the same memory. `reserve()` may replace them. */
  words = new Uint32Array(4);
  floats = new Float32Array(this.words.buffer);
  #used = 1;

  constructor(readonly gpu: Gpu) {}

  /** The first texel stays zero, so that an index of 0 can mean none. */
  begin() {
    this.#used = 1;
  }

  /** The index of this many zeroed texels. */
  reserve(texels: number): number {
    const start = this.#used;
    this.#used += texels;
    if (this.#used * 4 > this.words.length) {
      const before = this.words;
      this.words = new Uint32Array(this.#used * 6);
      this.words.set(before);
      this.floats = new Float32Array(this.words.buffer);
    }
    this.words.fill(0, start * 4, this.#used * 4);
    return start;
  }

  /** Adds whole texels, and returns the index of the first. */
  append(values: Float32Array | Uint32Array): number {
    const start = this.reserve(values.length / 4);
    (values instanceof Float32Array ? this.floats : this.words).set(values, start * 4);
    return start;
  }

  commit(): TextureSource {
    let { texture } = this;
    if (!texture || texture.width * texture.height < this.#used) {
      texture?.destroy();
      this.texture = texture = listTexture(this.gpu, 'rgba32uint', Math.ceil(this.#used * 1.25));
    }
    patchList(this.gpu, texture, 0, this.words.subarray(0, this.#used * 4));
    return texture;
  }

  /** Frees the texture. The table can be used again. */
  destroy() {
    this.texture?.destroy();
    this.texture = undefined;
    this.words = new Uint32Array(4);
    this.floats = new Float32Array(this.words.buffer);
  }
}
