import type { ReadonlyVec3 } from 'gl-matrix';
import * as quat from 'gl-matrix/esm/quat.js';
import * as vec3 from 'gl-matrix/esm/vec3.js';
import type { Pose } from '../../animation/pose.js';
import { DEGREE } from '../../camera/orbit.js';
import type { Rig } from './rig.js';
import { directionFrom } from './space.js';

/** From degrees of gaze to degrees of an eye, or to a weight. It is 0 for a gaze the other way. */
export type RangeMap = (degrees: number) => number;

export interface Gaze extends Record<'inner' | 'outer' | 'down' | 'up', RangeMap> {
  byExpression: boolean;
  /** The point between the eyes, in the head's space. */
  origin: readonly number[];
}

/**
 * The line of sight to a point of the scene, in the axes of a head that faces +z. The pose's
 * matrices have to be up to date.
 * @param targetFor Gives the point, from where the eyes are.
 */
export function sightTo(
  { humanoid, gaze }: Rig,
  pose: Pose,
  targetFor: (eyes: ReadonlyVec3) => ReadonlyVec3,
) {
  const head = humanoid.bones.get('head');
  if (head === undefined) return undefined;
  const world = pose.nodes[head].world.slice();
  const eyes = vec3.transformMat4([0, 0, 0], gaze.origin, world);
  world.set(eyes, 12);
  const sight = directionFrom(world, targetFor(eyes), [0, 0, 0]);
  return vec3.transformQuat(sight, sight, humanoid.turnOf(head));
}

/** The line of sight that the clips give, unless they leave the eyes alone. */
export function animatedSight({ values }: Pose) {
  const turn = values.subarray(-4);
  if (!turn[0] && !turn[1] && !turn[2]) return undefined;
  return vec3.transformQuat([0, 0, 0], [0, 0, 1], quat.normalize(turn, turn));
}

/** Turns the eyes' bones, or weights the expressions that stand for that. */
export function look({ gaze, humanoid, expressions }: Rig, pose: Pose, sight: ReadonlyVec3) {
  const [x, y, z] = sight;
  const [left, down] = [Math.atan2(x, z) / DEGREE, Math.atan2(-y, Math.hypot(x, z)) / DEGREE];
  if (gaze.byExpression) {
    const weights = {
      lookLeft: gaze.outer(left),
      lookRight: gaze.outer(-left),
      lookDown: gaze.down(down),
      lookUp: gaze.up(-down),
    };
    for (const [name, weight] of Object.entries(weights)) {
      const expression = expressions.get(name);
      if (expression) pose.weights[expression.target] = weight;
    }
    return;
  }
  const yaws = {
    leftEye: gaze.outer(left) - gaze.inner(-left),
    rightEye: gaze.inner(left) - gaze.outer(-left),
  };
  for (const [bone, yaw] of Object.entries(yaws)) {
    const node = humanoid.bones.get(bone);
    if (node === undefined) continue;
    const pitch = gaze.down(down) - gaze.up(-down);
    humanoid.fromShared(node, quat.fromEuler(pose.nodes[node].rotation, pitch, yaw, 0));
  }
}
