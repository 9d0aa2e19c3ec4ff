import type { Geometry } from 'pixi.js';
import type { DrawCall, Gpu } from './contract.js';
import type { VertexLayout } from './vertex-layout.js';

const QUAD_INDICES = [0, 1, 2, 2, 1, 3];

/** Two triangles for each of `count` quads whose vertices are numbered in fours. */
function quadIndices(count: number): Uint32Array {
  const indices = new Uint32Array(count * 6);
  for (let at = 0; at < indices.length; at++) {
    indices[at] = Math.floor(at / 6) * 4 + QUAD_INDICES[at % 6];
  }
  return indices;
}

/**
 * Quads whose four vertices carry the same attributes; the shader tells them apart with
 * `quadCorner()`. Software renderers draw these several times faster than tiny instances.
 */
export class QuadMesh<Name extends string> {
  #geometry?: Geometry;
  #views = this.#allocate(0);
  #count = 0;
  #changedFrom = Infinity;
  #changedTo = 0;

  constructor(
    readonly gpu: Gpu,
    readonly layout: VertexLayout<Name>,
  ) {}

  get buffers() {
    return this.#geometry?.buffers ?? [];
  }

  /** Starts a new set of `count` quads. */
  begin(count: number) {
    this.#count = count;
    const bytes = count * 4 * this.layout.stride;
    if (bytes <= this.#views.uint32.byteLength) return;
    this.destroy();
    const capacity = Math.ceil(count * 1.25);
    this.#views = this.#allocate(capacity * 4 * this.layout.stride);
    this.#geometry = this.layout.geometry(this.gpu, this.#views.uint32);
    this.#geometry.addIndex(quadIndices(capacity));
  }

  set(quad: number, name: Name, x: number, y: number, z?: number, w?: number) {
    const { format, index } = this.layout.attributes[name];
    const { uint16, uint32, float32 } = this.#views;
    const view = format[0] === 'f' ? float32 : format[4] === '1' ? uint16 : uint32;
    const step = this.layout.stride / view.BYTES_PER_ELEMENT;
    const first = quad * 4 * step + index;
    let changed = false;
    for (let at = first, part = 0; part < 4; at++, part++) {
      const value = part === 0 ? x : part === 1 ? y : part === 2 ? z : w;
      if (value === undefined) break;
      const before = view[at];
      view[at] = view[at + step] = view[at + 2 * step] = view[at + 3 * step] = value;
      changed ||= view[at] !== before;
    }
    if (!changed) return;
    this.#changedFrom = Math.min(this.#changedFrom, quad);
    this.#changedTo = Math.max(this.#changedTo, quad + 1);
  }

  /** Uploads the span of quads that differ from the last draw's, and draws them all. */
  draw(call: Omit<DrawCall, 'geometry'>) {
    if (!this.#geometry || this.#count === 0) return;
    const [bytes, from, to] = [4 * this.layout.stride, this.#changedFrom, this.#changedTo];
    if (to > from) this.#geometry.buffers[0].update((to - from) * bytes, from * bytes);
    [this.#changedFrom, this.#changedTo] = [Infinity, 0];
    this.gpu.draw({ ...call, geometry: this.#geometry, size: this.#count * 6 });
  }

  /** Frees the buffers. The mesh can be used again. */
  destroy() {
    this.#geometry?.destroy(true);
    this.#geometry = undefined;
    this.#views = this.#allocate(0);
  }

  #allocate(bytes: number) {
    const memory = new ArrayBuffer(bytes);
    return {
      uint16: new Uint16Array(memory),
      uint32: new Uint32Array(memory),
      float32: new Float32Array(memory),
    };
  }
}
