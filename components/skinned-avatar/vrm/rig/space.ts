import type { ReadonlyMat4, ReadonlyVec3, vec3 as Vec3 } from 'gl-matrix';
import * as vec3 from 'gl-matrix/esm/vec3.js';
import type { Skeleton } from '../../model.js';

export const positionOf = (world: ReadonlyMat4, into: Vec3) =>
  vec3.set(into, world[12], world[13], world[14]);

/** The nodes above one, from its root down. */
export function ancestry({ parents }: Skeleton, node: number): number[] {
  const above = [];
  for (let at = parents[node]; at >= 0; at = parents[at]) above.push(at);
  return above.reverse();
}

/** The unit vector from a node towards a point of the scene, in the node's own space. */
export function directionFrom(world: ReadonlyMat4, point: ReadonlyVec3, into: Vec3) {
  const x = point[0] - world[12];
  const y = point[1] - world[13];
  const z = point[2] - world[14];
  for (let axis = 0; axis < 3; axis++) {
    const a = world[axis * 4];
    const b = world[axis * 4 + 1];
    const c = world[axis * 4 + 2];
    into[axis] = (a * x + b * y + c * z) / (a * a + b * b + c * c || 1);
  }
  return vec3.normalize(into, into);
}
