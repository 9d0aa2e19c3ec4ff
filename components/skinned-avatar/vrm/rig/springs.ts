import * as mat4 from 'gl-matrix/esm/mat4.js';
import * as quat from 'gl-matrix/esm/quat.js';
import * as vec3 from 'gl-matrix/esm/vec3.js';
import type { Pose } from '../../animation/pose.js';
import { directionFrom, positionOf } from './space.js';

/** A capsule in its node's space. A sphere is one of no length. */
export interface Collider {
  node: number;
  from: number[];
  to: number[];
  radius: number;
}

export interface SpringJoint {
  node: number;
  /** The node whose motion it doesn't feel. */
  center?: number;
  /** The point that swings, in the node's space. */
  tail: number[];
  colliders: readonly number[];
  radius: number;
  stiffness: number;
  drag: number;
  gravity: number[];
}

export interface SpringSet {
  colliders: readonly Collider[];
  /** By node. */
  joints: ReadonlyMap<number, SpringJoint>;
  /** The joints and all below them, parents first. */
  swung: readonly number[];
}

/** Files give drag for each frame, and are tuned at this many a second. That is one tick. */
const RATE = 60;
/** Less time than this is saved up, since a speed measured over it would be noise. */
export const SHORTEST_STEP = 1 / 300;
/** In metres a tick. */
const STILL = 2e-5;
const SETTLING = { ticks: 60, drag: 0.25 };

const vector = () => new Float64Array(3);
const [HEAD, NEXT, FORCE, AWAY] = [vector(), vector(), vector(), vector()];

const stateOf = (joint: SpringJoint) => ({
  joint,
  axis: vec3.normalize(vector(), joint.tail),
  /** In the scene, and in metres a tick. */
  tail: vector(),
  speed: vector(),
  /** From the rotation that the clip gives. */
  turn: Float64Array.of(0, 0, 0, 1),
});
type JointState = ReturnType<typeof stateOf>;

/** Moves a point to this distance from another. */
function holdAt(point: Float64Array, from: Float64Array, distance: number) {
  vec3.lerp(point, from, point, distance / (vec3.distance(point, from) || 1));
}

/** `VRMC_springBone` for one element. A step of one tick is the specification's own. */
export class Springs {
  /** Whether they have come to rest. */
  still = false;
  readonly #states: (JointState | undefined)[];
  readonly #capsules;
  /** Each center's last matrix, and the change from that to its present one. */
  readonly #centers = new Map<number, { last: Float64Array; change: Float64Array }>();
  /** The pose without the springs, at the last step and now. */
  readonly #before: Float64Array;
  readonly #now: Float64Array;

  constructor(
    readonly set: SpringSet,
    readonly pose: Pose,
  ) {
    this.#states = set.swung.map((node) => {
      const joint = set.joints.get(node);
      return joint && stateOf(joint);
    });
    this.#capsules = set.colliders.map(({ radius }) => ({
      from: vector(),
      along: vector(),
      radius,
      reach: 0,
    }));
    for (const { center } of set.joints.values()) {
      if (center !== undefined)
        this.#centers.set(center, { last: new Float64Array(16), change: new Float64Array(16) });
    }
    [this.#before, this.#now] = [pose.values.slice(), pose.values.slice()];
  }

  /** Forgets the past, and lets them hang as they would had the pose been held. */
  settle() {
    const { pose } = this;
    this.#before.set(pose.values);
    pose.updateWorlds();
    for (const [center, { last }] of this.#centers) last.set(pose.nodes[center].world);
    for (const state of this.#states) {
      if (!state) continue;
      vec3.transformMat4(state.tail, state.joint.tail, pose.nodes[state.joint.node].world);
      state.speed.fill(0);
    }
    this.still = false;
    for (let tick = 0; tick < SETTLING.ticks && !this.still; tick++) {
      pose.values.set(this.#before);
      this.#step(1, SETTLING.drag);
    }
  }

  /** Follows the body from its last pose to its present one, in steps of about a tick at most. */
  advance(seconds: number) {
    const { pose } = this;
    const steps = Math.max(Math.ceil(seconds * RATE - 0.25), 1);
    this.#now.set(pose.values);
    for (let step = 1; step <= steps; step++) {
      pose.values.set(step < steps ? this.#before : this.#now);
      if (step < steps) pose.fadeTo(this.#now, step / steps);
      this.#step((seconds * RATE) / steps, 0);
    }
    this.#before.set(this.#now);
  }

  /** Bends the pose as they last did. */
  hold() {
    for (const state of this.#states) if (state) this.#bend(state);
  }

  #bend({ joint, turn }: JointState) {
    const { rotation } = this.pose.nodes[joint.node];
    quat.multiply(rotation, rotation, turn);
  }

  #step(ticks: number, leastDrag: number) {
    const { pose, set } = this;
    pose.updateWorlds();
    set.colliders.forEach(({ node, from, to }, at) => {
      const [capsule, { world }] = [this.#capsules[at], pose.nodes[node]];
      vec3.transformMat4(capsule.from, from, world);
      vec3.sub(capsule.along, vec3.transformMat4(capsule.along, to, world), capsule.from);
      capsule.reach = vec3.squaredLength(capsule.along);
    });
    for (const [center, { last, change }] of this.#centers) {
      const { world } = pose.nodes[center];
      if (mat4.invert(change, last)) mat4.multiply(change, world, change);
      else mat4.identity(change);
      last.set(world);
    }
    this.still = true;
    set.swung.forEach((node, at) => {
      const state = this.#states[at];
      pose.updateWorld(node);
      if (!state) return;
      this.#swing(state, ticks, Math.max(state.joint.drag, leastDrag));
      this.#bend(state);
      pose.updateWorld(node);
    });
  }

  #swing({ joint, axis, tail, speed, turn }: JointState, ticks: number, drag: number) {
    const { world } = this.pose.nodes[joint.node];
    const change = this.#centers.get(joint.center as number)?.change;
    if (change) {
      vec3.transformMat4(speed, vec3.add(speed, speed, tail), change);
      vec3.sub(speed, speed, vec3.transformMat4(tail, tail, change));
    }
    positionOf(world, HEAD);
    const length = vec3.length(vec3.sub(FORCE, vec3.transformMat4(FORCE, joint.tail, world), HEAD));
    vec3.scaleAndAdd(FORCE, joint.gravity, FORCE, joint.stiffness / (length || 1));
    // Speed decays, and the force adds to it, as they would over this many whole ticks.
    const kept = (1 - drag) ** ticks;
    vec3.scale(speed, speed, kept);
    vec3.scaleAndAdd(speed, speed, FORCE, (drag > 1e-6 ? (1 - kept) / drag : ticks) / RATE);
    vec3.scaleAndAdd(NEXT, tail, speed, ticks);
    holdAt(NEXT, HEAD, length);

    for (const index of joint.colliders) {
      const { from, along, reach, radius } = this.#capsules[index];
      vec3.sub(AWAY, NEXT, from);
      if (reach > 0) {
        vec3.scaleAndAdd(
          AWAY,
          AWAY,
          along,
          -Math.min(Math.max(vec3.dot(AWAY, along) / reach, 0), 1),
        );
      }
      const [square, least] = [vec3.squaredLength(AWAY), radius + joint.radius];
      if (square >= least * least || square === 0) continue;
      vec3.scaleAndAdd(NEXT, NEXT, AWAY, least / Math.sqrt(square) - 1);
      holdAt(NEXT, HEAD, length);
    }

    vec3.scale(speed, vec3.sub(speed, NEXT, tail), 1 / ticks);
    tail.set(NEXT);
    if (vec3.squaredLength(speed) > STILL * STILL) this.still = false;
    quat.rotationTo(turn, axis, directionFrom(world, tail, AWAY));
  }
}
