import type { quat as Quat } from 'gl-matrix';
import * as mat4 from 'gl-matrix/esm/mat4.js';
import * as quat from 'gl-matrix/esm/quat.js';
import type { Pose } from '../../animation/pose.js';
import { DEGREE } from '../../camera/orbit.js';
import { NODE, type Clip, type Track } from '../../model.js';

const curled = (finger: string, degrees: number) =>
  ['Proximal', 'Intermediate', 'Distal'].map((bone) => [finger + bone, [0, 0, -degrees]] as const);

/** How the left side stands at ease: degrees from the T-pose about x, y and z. The right mirrors it. */
export const STANCE: readonly (readonly [string, readonly [number, number, number]])[] = [
  ['UpperArm', [0, 0, -68]],
  ['LowerArm', [0, -14, 0]],
  ['Hand', [0, 0, -6]],
  ['ThumbProximal', [0, 14, 0]],
  ...curled('Index', 10),
  ...curled('Middle', 15),
  ...curled('Ring', 19),
  ...curled('Little', 22),
];

const INVERSE = new Float64Array(4);

/**
 * A file's human bones. Whatever their own axes, a bone's shared rotation is its turn from a T-pose
 * that faces +z, and means the same on every model.
 */
export class Humanoid {
  /** Each node's rotation in the scene, at rest. */
  readonly #turns: Quat[] = [];
  readonly #facing: Quat;

  constructor(
    readonly bones: ReadonlyMap<string, number>,
    readonly rest: Pose,
  ) {
    const { order, facing } = rest.skeleton;
    this.#facing = facing ? [0, 1, 0, 0] : [0, 0, 0, 1];
    for (const node of order) {
      this.#turns[node] = quat.multiply(
        [0, 0, 0, 1],
        this.#turnAbove(node),
        rest.nodes[node].rotation,
      );
    }
  }

  turnOf(node: number): Quat {
    return this.#turns[node];
  }

  /** The matrix from the space that a node's translation is in to the scene, at rest. */
  spaceAbove(node: number) {
    const { nodes, skeleton } = this.rest;
    return nodes[skeleton.parents[node]]?.world ?? skeleton.facing ?? mat4.create();
  }

  /** Changes a node's own rotation into the shared one, in place. */
  toShared(node: number, rotation: Quat) {
    quat.multiply(rotation, this.#turnAbove(node), rotation);
    return quat.multiply(rotation, rotation, quat.conjugate(INVERSE, this.#turns[node]));
  }

  fromShared(node: number, rotation: Quat) {
    quat.multiply(rotation, quat.conjugate(INVERSE, this.#turnAbove(node)), rotation);
    return quat.multiply(rotation, rotation, this.#turns[node]);
  }

  /** Arms down, and hands loose. */
  stance(): Clip {
    const tracks = STANCE.flatMap(([bone, [x, y, z]]) =>
      ['left', 'right'].flatMap((side): Track[] => {
        const node = this.bones.get(side + bone);
        if (node === undefined) return [];
        const mirror = side === 'left' ? 1 : -1;
        const drop = bone === 'UpperArm' ? z + this.#droop(side) : z;
        const values = new Float32Array(4);
        this.fromShared(node, quat.fromEuler(values, x, y * mirror, drop * mirror));
        const offset = node * NODE.size + NODE.rotation;
        return [
          {
            offset,
            size: 4,
            rotation: true,
            interpolation: 'STEP',
            times: Float32Array.of(0),
            values,
          },
        ];
      }),
    );
    return { duration: 0, tracks };
  }

  /** A clip that turns no human bone, such as one of the face alone, is played over the stance. */
  standing(clip: Clip): Clip {
    const turned = new Set(
      [...this.bones.values()].map((node) => node * NODE.size + NODE.rotation),
    );
    if (clip.tracks.some(({ offset }) => turned.has(offset))) return clip;
    return { ...clip, tracks: [...(this.rest.skeleton.stance?.tracks ?? []), ...clip.tracks] };
  }

  /** How many degrees below level an arm is already, since not every file keeps to the T-pose. */
  #droop(side: string): number {
    const [shoulder, elbow] = ['UpperArm', 'LowerArm'].map(
      (bone) => this.rest.nodes[this.bones.get(side + bone) ?? -1]?.world,
    );
    return elbow
      ? Math.atan2(shoulder[13] - elbow[13], Math.abs(elbow[12] - shoulder[12])) / DEGREE
      : 0;
  }

  #turnAbove(node: number): Quat {
    return this.#turns[this.rest.skeleton.parents[node]] ?? this.#facing;
  }
}
