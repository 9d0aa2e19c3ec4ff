import type { Mesh, VertexArray } from '../../../renderer/batches/avatar/scene.js';
import { VERTEX, type VertexAttribute } from '../../../shaders/avatar-layout.js';
import type { Accessors } from './accessors.js';
import type { VertexRun } from './primitives.js';
import { Slots } from './slots.js';

const SEMANTICS = {
  POSITION: 'aPosition',
  NORMAL: 'aNormal',
  TANGENT: 'aTangent',
  COLOR_0: 'aColor',
  TEXCOORD_0: 'aUv',
  TEXCOORD_1: 'aSecondUv',
} as const;

const STORAGE = {
  float32: { Type: Float32Array, one: 1 },
  uint16: { Type: Uint16Array, one: 1 },
  unorm16: { Type: Uint16Array, one: 65535 },
  snorm16: { Type: Int16Array, one: 32767 },
};

const INFLUENCES = 8;

function storageOf(name: VertexAttribute) {
  const [scalar, size] = VERTEX[name].split('x') as [keyof typeof STORAGE, string];
  return { ...STORAGE[scalar], size: Number(size), least: scalar === 'snorm16' ? -1 : 0 };
}

/** Gathers all of a model's vertices into one array for each attribute. */
export class Vertices {
  readonly arrays: Mesh['vertices'] = {};
  readonly slots: Slots;
  /** The triangles of each run that came from Draco. */
  readonly decodedIndices = new Map<VertexRun, Uint32Array>();

  /** @param unused Semantics that no material needs. */
  constructor(
    readonly accessors: Accessors,
    readonly count: number,
    readonly unused: ReadonlySet<string>,
  ) {
    this.slots = new Slots(accessors);
  }

  array(name: VertexAttribute): VertexArray {
    const { Type, size, one } = storageOf(name);
    return (this.arrays[name] ??= new Type(this.count * size).fill(name === 'aColor' ? one : 0));
  }

  async add(run: VertexRun) {
    const { accessors } = this;
    const { file } = accessors;
    const { attributes } = run.source;
    const decoded = run.draco && (await accessors.draco(run.draco));
    if (decoded) this.decodedIndices.set(run, decoded.indices);
    const read = async (semantic: string, sizes: readonly number[]) => {
      const index = attributes[semantic];
      const own = decoded?.attributes[semantic];
      const values = own ? await accessors.scaled(index, own) : await accessors.floats(index);
      const size = accessors.sizeOf(index);
      if (sizes.includes(size) && values.length >= run.count * size) return { values, size };
      throw file.damaged(`accessors[${index}] doesn't have a ${semantic} for each vertex`);
    };

    this.array('aNormal');
    for (const [semantic, name] of Object.entries(SEMANTICS)) {
      if (attributes[semantic] === undefined || this.unused.has(semantic)) continue;
      const { values, size } = await read(semantic, /Uv/.test(name) ? [2] : [3, 4]);
      await file.pacer.each(run.count, (start, end) =>
        this.#copy(name, values, size, run.first, start, end),
      );
    }
    if (this.arrays.aSecondUv) this.array('aUv');

    const { skin } = file.at('nodes', run.node);
    const sets: Float32Array[][] = [];
    for (
      let set = 0;
      skin !== undefined && `JOINTS_${set}` in attributes && `WEIGHTS_${set}` in attributes;
      set++
    ) {
      sets.push([
        (await read(`JOINTS_${set}`, [4])).values,
        (await read(`WEIGHTS_${set}`, [4])).values,
      ]);
    }
    const slotOf =
      skin !== undefined && sets.length > 0
        ? await this.slots.ofSkin(skin)
        : () => this.slots.ofNode(run.node);
    await file.pacer.each(run.count, (start, end) =>
      this.#bind(sets, slotOf, run.first, start, end),
    );
  }

  #copy(
    name: VertexAttribute,
    from: Float32Array,
    given: number,
    first: number,
    start: number,
    end: number,
  ) {
    const { size, one, least } = storageOf(name);
    const [to, shared] = [this.array(name), Math.min(size, given)];
    for (let vertex = start; vertex < end; vertex++) {
      for (let part = 0; part < shared; part++) {
        const value = from[vertex * given + part];
        to[(first + vertex) * size + part] =
          one === 1 ? value : Math.round(Math.min(Math.max(value, least), 1) * one);
      }
    }
  }

  /** Keeps each vertex's eight heaviest joints, heaviest first, with weights that add up to one. */
  #bind(
    sets: Float32Array[][],
    slotOf: (joint: number) => number,
    first: number,
    start: number,
    end: number,
  ) {
    const [joints, weights] = [new Uint32Array(INFLUENCES + 1), new Float64Array(INFLUENCES + 1)];
    const [aJoints, aWeights, aPosition] = (['aJoints', 'aWeights', 'aPosition'] as const).map(
      (name) => this.array(name),
    );
    const { one } = STORAGE.unorm16;
    for (let vertex = start; vertex < end; vertex++) {
      let count = 0;
      for (const [ownJoints, ownWeights] of sets) {
        for (let from = vertex * 4; from < vertex * 4 + 4; from++) {
          const weight = ownWeights[from];
          if (!(weight > 0)) continue;
          let place = count;
          for (; place > 0 && weights[place - 1] < weight; place--) {
            joints[place] = joints[place - 1];
            weights[place] = weights[place - 1];
          }
          joints[place] = ownJoints[from];
          weights[place] = weight;
          count = Math.min(count + 1, INFLUENCES);
        }
      }
      let total = 0;
      for (let place = 0; place < count; place++) total += weights[place];

      const at = (first + vertex) * 4;
      // The heaviest takes what rounding leaves, or everything if there are no weights.
      let left = one;
      for (let place = 1; place < count; place++) {
        const share = Math.round((weights[place] / total) * one);
        (place < 4 ? aJoints : this.array('aMoreJoints'))[at + (place % 4)] = slotOf(joints[place]);
        (place < 4 ? aWeights : this.array('aMoreWeights'))[at + (place % 4)] = share;
        left -= share;
      }
      aWeights[at] = left;
      aJoints[at] = slotOf(count > 0 ? joints[0] : (sets[0]?.[0][vertex * 4] ?? 0));
      const point = (first + vertex) * 3;
      this.slots.include(aJoints[at], aPosition[point], aPosition[point + 1], aPosition[point + 2]);
    }
  }
}
