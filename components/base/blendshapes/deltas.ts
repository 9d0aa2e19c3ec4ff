import type { Deltas } from '../../../renderer/blendshapes/shape-set.js';
import { BLOCK } from '../../../shaders/blendshape-layout.js';

/** Exporters leave changes of direction this small on vertices that a shape never touched. */
const NOISE = 1e-4;
/** A change of direction that no one can see: a tenth of a degree. */
export const INVISIBLE_TURN = 0.002;

const FLOAT = new Float32Array(1);
const BITS = new Int32Array(FLOAT.buffer);
/** 2 to the power of each exponent that a texel can have, from -127 up. */
const POWERS = Float64Array.from({ length: 255 }, (_, index) => 2 ** (index - 127));

/** The longest component of the vector in a texel. */
const reach = (texels: Int16Array, at: number) =>
  Math.max(Math.abs(texels[at]), Math.abs(texels[at + 1]), Math.abs(texels[at + 2])) *
  POWERS[texels[at + 3] + 127];

/** Packs the vertices that a shape moves. They have to be added in order. */
export class DeltaPacker {
  readonly #blocks: number[] = [];
  readonly #texels: Int16Array;
  #count = 0;
  /** How many of the planes have had anything in them. */
  #planesUsed = 1;

  constructor(
    capacity: number,
    readonly planes: number,
  ) {
    this.#texels = new Int16Array(capacity * planes * 4);
  }

  /** Takes vertices `start` to `end` from lists of x, y and z: positions, normals and tangents. */
  addVectors(vectors: readonly (Float32Array | undefined)[], start: number, end: number) {
    const texels = this.#texels;
    for (let vertex = start; vertex < end; vertex++) {
      let moved = false;
      for (let plane = 0; plane < this.planes; plane++) {
        const values = vectors[plane];
        if (!values) continue;
        const x = values[vertex * 3];
        const y = values[vertex * 3 + 1];
        const z = values[vertex * 3 + 2];
        const longest = (FLOAT[0] = Math.max(Math.abs(x), Math.abs(y), Math.abs(z)));
        if (!(longest > (plane === 0 ? 1e-30 : NOISE) && longest < 1e30)) continue;
        // The longest component fills 15 bits.
        const exponent = (BITS[0] >> 23) - 127 - 14;
        const scale = POWERS[127 - exponent];
        const at = (this.#count * this.planes + plane) * 4;
        texels[at] = Math.min(Math.round(x * scale), 0x7fff);
        texels[at + 1] = Math.min(Math.round(y * scale), 0x7fff);
        texels[at + 2] = Math.min(Math.round(z * scale), 0x7fff);
        texels[at + 3] = exponent;
        if (plane >= this.#planesUsed) this.#planesUsed = plane + 1;
        moved = true;
      }
      if (moved) this.#mark(vertex);
    }
  }

  /** Takes one vertex that is already packed, unless it is under both thresholds. */
  addPacked(vertex: number, from: Int16Array, at: number, least: Thresholds) {
    let [kept, planes] = [reach(from, at) >= least.position, 1];
    for (let plane = 1; plane < this.planes; plane++) {
      const turn = reach(from, at + plane * 4);
      kept ||= turn >= least.direction;
      if (turn >= Math.min(least.direction, INVISIBLE_TURN)) planes = plane + 1;
    }
    if (!kept) return;
    this.#planesUsed = Math.max(this.#planesUsed, planes);
    const length = this.planes * 4;
    for (let part = 0; part < length; part++) {
      this.#texels[this.#count * length + part] = from[at + part];
    }
    this.#mark(vertex);
  }

  /** The deltas, without trailing planes that are all zero; or nothing, if no vertex moves. */
  finish(): Deltas | undefined {
    if (this.#count === 0) return undefined;
    const planes = this.#planesUsed;
    const texels = new Int16Array(this.#count * planes * 4);
    if (planes === this.planes) texels.set(this.#texels.subarray(0, texels.length));
    else {
      for (let to = 0, from = 0; to < texels.length; from += (this.planes - planes) * 4) {
        for (let part = 0; part < planes * 4; part++) texels[to++] = this.#texels[from++];
      }
    }
    return { blocks: Uint32Array.from(this.#blocks), planes, texels };
  }

  #mark(vertex: number) {
    const blocks = this.#blocks;
    const block = Math.floor(vertex / BLOCK);
    if (blocks.length === 0 || blocks[blocks.length - 2] !== block) blocks.push(block, 0);
    blocks[blocks.length - 1] |= 1 << (vertex % BLOCK);
    this.#count++;
  }
}

/** The least that a delta has to be: in mesh units, and for normals and tangents. Both above 0. */
export interface Thresholds {
  position: number;
  direction: number;
}

/** Calls `visit` with each moved vertex, and where in `texels` its first number is. */
export function eachMoved({ blocks, planes }: Deltas, visit: (vertex: number, at: number) => void) {
  for (let pair = 0, at = 0; pair < blocks.length; pair += 2) {
    for (let mask = blocks[pair + 1] | 0; mask !== 0; mask &= mask - 1, at += planes * 4) {
      visit(blocks[pair] * BLOCK + 31 - Math.clz32(mask & -mask), at);
    }
  }
}

/** One component of the position's delta that starts at `at`. */
export const deltaAt = ({ texels }: Deltas, at: number, axis: number) =>
  texels[at + axis] * POWERS[texels[at + 3] + 127];

/** Without what is under the thresholds, and with at most this many planes. */
export function thinned(deltas: Deltas, least: Thresholds, planes: number): Deltas | undefined {
  const count = deltas.texels.length / 4 / deltas.planes;
  const packer = new DeltaPacker(count, Math.min(planes, deltas.planes));
  eachMoved(deltas, (vertex, at) => packer.addPacked(vertex, deltas.texels, at, least));
  const result = packer.finish();
  return result?.texels.length === deltas.texels.length ? deltas : result;
}
