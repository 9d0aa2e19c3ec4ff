import type { ReadonlyMat4 } from 'gl-matrix';
import * as mat4 from 'gl-matrix/esm/mat4.js';
import * as quat from 'gl-matrix/esm/quat.js';
import { NODE, type Skeleton, type Slot } from '../model.js';
import type { Layer } from './playback.js';
import { sampleTrack, slerpInto } from './sample-track.js';

const SLOT_MATRIX = new Float64Array(16);

/** A skeleton's nodes and shape weights at one moment. */
export class Pose {
  /** Laid out as `NODE` says. */
  readonly values: Float64Array;
  readonly weights: Float64Array;
  /** Views of `values`, and each node's matrix into the scene. */
  readonly nodes: readonly Record<'translation' | 'rotation' | 'scale' | 'world', Float64Array>[];
  #faded?: Float64Array;

  constructor(readonly skeleton: Skeleton) {
    const values = (this.values = skeleton.rest.slice());
    const worlds = new Float64Array(skeleton.names.length * 16);
    this.weights = values.subarray(skeleton.names.length * NODE.size);
    this.nodes = skeleton.names.map((_, node) => {
      const part = (start: number, end: number) =>
        values.subarray(node * NODE.size + start, node * NODE.size + end);
      return {
        translation: part(NODE.translation, NODE.rotation),
        rotation: part(NODE.rotation, NODE.scale),
        scale: part(NODE.scale, NODE.size),
        world: worlds.subarray(node * 16, node * 16 + 16),
      };
    });
  }

  /** Takes the first layer's pose, and fades each later one in over it. */
  play(layers: readonly Layer[]) {
    layers.forEach(({ clip, time, share }, index) => {
      const into = index === 0 ? this.values : (this.#faded ??= this.values.slice());
      into.set(this.skeleton.rest);
      for (const track of (clip ?? this.skeleton.stance)?.tracks ?? [])
        sampleTrack(track, time, into);
      if (index > 0) this.fadeTo(into, share);
    });
  }

  updateWorlds() {
    for (const node of this.skeleton.order) this.updateWorld(node);
  }

  /** For a node whose parent's matrix is up to date. */
  updateWorld(node: number) {
    const { translation, rotation, scale, world } = this.nodes[node];
    mat4.fromRotationTranslationScale(
      world,
      quat.normalize(rotation, rotation),
      translation,
      scale,
    );
    const parent = this.skeleton.parents[node];
    const above = parent >= 0 ? this.nodes[parent].world : this.skeleton.facing;
    if (above) mat4.multiply(world, above, world);
  }

  /** From a slot's vertices to the scene. It holds until the next call. */
  matrixOf({ node, inverseBind }: Slot): ReadonlyMat4 {
    return mat4.multiply(SLOT_MATRIX, this.nodes[node].world, inverseBind as Float32Array);
  }

  fadeTo(other: Float64Array, share: number) {
    const { values } = this;
    const nodesEnd = values.length - this.weights.length;
    for (let at = 0; at < values.length; at++) {
      if (at < nodesEnd && at % NODE.size === NODE.rotation) {
        slerpInto(values, at, [values, at], [other, at], share);
        at += 3;
      } else values[at] += (other[at] - values[at]) * share;
    }
  }
}
