import * as mat4 from 'gl-matrix/esm/mat4.js';
import * as vec3 from 'gl-matrix/esm/vec3.js';
import type { Pose } from '../../animation/pose.js';
import type { Collider, SpringJoint, SpringSet } from '../rig/springs.js';
import { ancestry, positionOf } from '../rig/space.js';
import type { Field } from './field.js';

const MAX_JOINTS = 4096;
const MAX_COLLIDERS = 1024;
const MAX_PAIRS = 131_072;
/** How far past its last node a chain of VRM 0.x reaches, in metres. */
const TIP = 0.07;

function readCollider(collider: Field): Collider[] {
  const node = collider.get('node').indexIn('nodes');
  const shape = ['sphere', 'capsule']
    .map((kind) => collider.get(`shape.${kind}`))
    .find(({ present }) => present);
  if (node === undefined || !shape) return [];
  const from = shape.get('offset').vector(0, 0, 0);
  const to = collider.get('shape.sphere').present ? from : shape.get('tail').vector(0, 0, 0);
  return [{ node, from, to, radius: shape.get('radius').number(0, 0) }];
}

/** The point that a joint swings, in its own space. */
function tailOf(rest: Pose, node: number, next: number | undefined): number[] {
  const { world } = rest.nodes[node];
  const parent = rest.nodes[rest.skeleton.parents[node]]?.world ?? mat4.create();
  const tail = positionOf(rest.nodes[next ?? node].world, [0, 0, 0]);
  if (next === undefined) {
    const onward = vec3.sub([0, 0, 0], tail, positionOf(parent, [0, 0, 0]));
    vec3.scaleAndAdd(tail, tail, vec3.normalize(onward, onward), TIP);
  }
  const inverse = mat4.invert(new Float64Array(16), world);
  return inverse ? [...vec3.transformMat4(tail, tail, inverse)] : [0, 0, 0];
}

export async function readSprings(extension: Field, rest: Pose): Promise<SpringSet> {
  const { file } = extension;
  const { skeleton } = rest;
  const listed = extension.get('colliders').items.map(readCollider);
  file.limit(listed.length, MAX_COLLIDERS, 'colliders');
  const colliders = listed.flat();
  const places = listed.map((own) => own.map((collider) => colliders.indexOf(collider)));
  const groups = extension
    .get('colliderGroups')
    .items.map((group) => [
      ...new Set(group.get('colliders').items.flatMap((index) => index.pick(places) ?? [])),
    ]);

  const joints = new Map<number, SpringJoint>();
  let pairs = 0;
  for (const spring of extension.get('springs').items) {
    await file.pacer.breathe();
    const ownGroups = new Set(
      spring.get('colliderGroups').items.map((index) => index.pick(groups) ?? []),
    );
    const own = [...new Set([...ownGroups].flat())];
    const center = spring.get('center').indexIn('nodes');
    const chain = spring.get('joints').items.flatMap((joint) => {
      const node = joint.get('node').indexIn('nodes');
      return node === undefined ? [] : [{ joint, node }];
    });
    for (const [at, { joint, node }] of chain.entries()) {
      const next = chain.at(at + 1)?.node;
      if (joints.has(node) || (next === undefined && !spring.get('lastSwings').flag)) continue;
      if (
        next !== undefined &&
        skeleton.parents[next] !== node &&
        !ancestry(skeleton, next).includes(node)
      ) {
        joint.warn("isn't above the joint that follows it");
        await file.pacer.breathe();
        continue;
      }
      const tail = tailOf(rest, node, next);
      if (!(vec3.length(tail) > 1e-9)) continue;
      const power = joint.get('gravityPower').number(0);
      joints.set(node, {
        node,
        center,
        tail,
        colliders: own,
        radius: joint.get('hitRadius').number(0, 0),
        stiffness: joint.get('stiffness').number(1, 0),
        drag: joint.get('dragForce').number(0.5, 0, 1),
        gravity: joint
          .get('gravityDir')
          .vector(0, -1, 0)
          .map((part) => part * power),
      });
      file.limit(joints.size, MAX_JOINTS, 'or more spring joints');
      file.limit(
        (pairs += own.length),
        MAX_PAIRS,
        'or more pairs of a spring joint and a collider',
      );
    }
  }
  const swung = new Set<number>();
  for (const node of skeleton.order) {
    if (joints.has(node) || swung.has(skeleton.parents[node])) swung.add(node);
  }
  return { colliders, joints, swung: [...swung] };
}
