import * as mat4 from 'gl-matrix/esm/mat4.js';
import type { Slot } from '../model.js';
import type { Accessors } from './accessors.js';

const MAX_SLOTS = 65_535;
const IDENTITY = mat4.create();

/** Gives out the palette's slots, to just those joints that some vertex follows. */
export class Slots {
  readonly list: Slot[] = [];
  readonly #skins = new Map<number, (joint: number) => number>();
  readonly #rigid = new Map<number, number>();

  constructor(readonly accessors: Accessors) {}

  ofNode(node: number): number {
    if (!this.#rigid.has(node)) this.#rigid.set(node, this.#add(node, IDENTITY));
    return this.#rigid.get(node) as number;
  }

  /** A function from each joint's place in a skin to its slot. */
  async ofSkin(index: number): Promise<(joint: number) => number> {
    let slotOf = this.#skins.get(index);
    if (slotOf) return slotOf;
    const { file } = this.accessors;
    const { joints, inverseBindMatrices: given } = file.at('skins', index);
    const matrices = given === undefined ? undefined : await this.accessors.floats(given);
    if (matrices && matrices.length < joints.length * 16) {
      throw file.damaged(`skins[${index}] has fewer inverse bind matrices than joints`);
    }
    const slots = new Int32Array(joints.length).fill(-1);
    slotOf = (joint) => {
      if (slots[joint] >= 0) return slots[joint];
      if (!(joint in slots))
        throw file.damaged(`a vertex follows joint ${joint}, which skins[${index}] lacks`);
      file.at('nodes', joints[joint]);
      const inverseBind = matrices?.subarray(joint * 16, joint * 16 + 16) ?? IDENTITY;
      return (slots[joint] = this.#add(joints[joint], inverseBind));
    };
    this.#skins.set(index, slotOf);
    return slotOf;
  }

  /** Widens a slot's box to hold a point. */
  include(slot: number, x: number, y: number, z: number) {
    const { box } = this.list[slot];
    if (x < box[0]) box[0] = x;
    if (y < box[1]) box[1] = y;
    if (z < box[2]) box[2] = z;
    if (x > box[3]) box[3] = x;
    if (y > box[4]) box[4] = y;
    if (z > box[5]) box[5] = z;
  }

  #add(node: number, inverseBind: ArrayLike<number>): number {
    this.accessors.file.limit(this.list.length + 1, MAX_SLOTS, 'or more joints');
    const box = new Float32Array(6).fill(Infinity, 0, 3).fill(-Infinity, 3);
    return this.list.push({ node, inverseBind, box }) - 1;
  }
}
