import type { BufferImageSource } from 'pixi.js';
import type { Gpu } from '../../contract.js';

const WIDTH = 256;
const MIN_ROWS = 4;

/** The lookup texture: each colour in use, named or free, gets an index the first time it is seen. */
export class ColorTable {
  #texture?: BufferImageSource;
  #texels = new DataView(new ArrayBuffer(0));
  #uploaded = 0;
  readonly #indices = new Map<number, number>();

  constructor(readonly gpu: Gpu) {}

  get texture(): BufferImageSource | undefined {
    return this.#texture;
  }

  /** Makes room for `count` more colours, forgetting all earlier ones if that is what it takes. */
  reserve(count: number) {
    const capacity = this.#texels.byteLength / 4;
    if (this.#indices.size + count <= capacity) return;
    this.#indices.clear();
    this.#uploaded = 0;
    if (count <= capacity) return;

    this.destroy();
    const height = Math.max(MIN_ROWS, Math.ceil((count * 2) / WIDTH));
    const resource = new Uint8Array(WIDTH * height * 4);
    this.#texels = new DataView(resource.buffer);
    this.#texture = new this.gpu.pixi.BufferImageSource({
      resource,
      width: WIDTH,
      height,
      format: 'rgba8unorm',
      alphaMode: 'no-premultiply-alpha',
    });
  }

  /** @param color 0xRRGGBBAA */
  indexOf(color: number): number {
    let index = this.#indices.get(color);
    if (index === undefined) {
      this.#indices.set(color, (index = this.#indices.size));
      this.#texels.setUint32(index * 4, color);
    }
    return index;
  }

  /** Uploads the new colours. */
  commit(): BufferImageSource | undefined {
    if (this.#indices.size > this.#uploaded)
      this.#texture?.update(this.#uploaded, this.#indices.size);
    this.#uploaded = this.#indices.size;
    return this.#texture;
  }

  destroy() {
    this.#texture?.destroy();
  }
}
