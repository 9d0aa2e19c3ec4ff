import type { Buffer, Geometry } from 'pixi.js';
import type { Gpu } from './contract.js';
import type { VertexLayout } from './vertex-layout.js';

/** Attributes of four-byte numbers that it adds to a geometry, with one set for each instance. */
export class InstanceList<Name extends string> {
  readonly buffer: Buffer;
  count = 0;
  #words = new Uint32Array(1);
  #floats = new Float32Array(this.#words.buffer);

  /** @param divisor How many instances in a row share one set. */
  constructor(
    { pixi }: Gpu,
    geometry: Geometry,
    readonly layout: VertexLayout<Name>,
    divisor = 1,
  ) {
    const buffer = (this.buffer = new pixi.Buffer({
      data: this.#words,
      usage: pixi.BufferUsage.VERTEX,
    }));
    for (const name in layout.attributes) {
      const { format, offset } = layout.attributes[name];
      geometry.addAttribute(name, {
        buffer,
        format,
        offset,
        stride: layout.stride,
        instance: true,
        divisor,
      });
    }
  }

  begin(count: number) {
    this.count = count;
    if (count * this.layout.stride <= this.#words.byteLength) return;
    this.#words = new Uint32Array((count * this.layout.stride) / 4);
    this.#floats = new Float32Array(this.#words.buffer);
  }

  set(instance: number, name: Name, ...values: number[]) {
    const { format, index } = this.layout.attributes[name];
    (format[0] === 'f' ? this.#floats : this.#words).set(
      values,
      (instance * this.layout.stride) / 4 + index,
    );
  }

  commit() {
    this.buffer.setDataWithSize(this.#words, (this.count * this.layout.stride) / 4, true);
  }
}
