import * as quat from 'gl-matrix/esm/quat.js';
import * as vec3 from 'gl-matrix/esm/vec3.js';
import type { Pose } from '../../animation/pose.js';
import { directionFrom, positionOf } from './space.js';

export interface Constraint {
  kind: 'roll' | 'aim' | 'rotation';
  node: number;
  source: number;
  axis: number[];
  weight: number;
  /** For aiming: the nodes above both, parents first. */
  above: readonly number[];
}

const NONE = [0, 0, 0, 1];
const [TURN, OTHER, TOWARD] = [new Float64Array(4), new Float64Array(4), new Float64Array(3)];

/** Each kind writes to `TURN` the node's turn from its rest, in its own space. */
const TURNS: Record<
  Constraint['kind'],
  (constraint: Constraint, pose: Pose, rest: Pose) => unknown
> = {
  rotation: ({ source }, pose, rest) =>
    quat.multiply(
      TURN,
      quat.conjugate(TURN, rest.nodes[source].rotation),
      pose.nodes[source].rotation,
    ),

  roll({ node, source, axis }, pose, rest) {
    const own = rest.nodes[node].rotation;
    quat.multiply(
      TURN,
      pose.nodes[source].rotation,
      quat.conjugate(TURN, rest.nodes[source].rotation),
    );
    quat.multiply(TURN, quat.conjugate(OTHER, own), quat.multiply(TURN, TURN, own));
    // Its twist is what is left of it along the axis.
    vec3.multiply(TURN, TURN, axis);
    if (quat.squaredLength(TURN) < 1e-12) quat.identity(TURN);
    quat.normalize(TURN, TURN);
  },

  aim({ node, source, axis, above }, pose, rest) {
    pose.nodes[node].rotation.set(rest.nodes[node].rotation);
    for (const each of [...above, node, source]) pose.updateWorld(each);
    directionFrom(pose.nodes[node].world, positionOf(pose.nodes[source].world, TOWARD), TOWARD);
    quat.rotationTo(TURN, axis, TOWARD);
  },
};

/** `VRMC_node_constraint`. */
export function constrain(constraints: readonly Constraint[], pose: Pose, rest: Pose) {
  for (const constraint of constraints) {
    const { kind, node, weight } = constraint;
    TURNS[kind](constraint, pose, rest);
    quat.multiply(
      pose.nodes[node].rotation,
      rest.nodes[node].rotation,
      quat.slerp(TURN, NONE, TURN, weight),
    );
  }
}
