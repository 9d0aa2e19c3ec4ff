import { quat, vec3 } from 'gl-matrix';
import type { Shape } from './expressions.js';
import { flipped, REST, type Point } from './skeleton.js';

/** Degrees about x, y and z: nodding forwards, turning to its left, and leaning to its right. */
type Angles = Point;
/** Both sides are written as if they were the left. */
type Sides<T> = [left: T, right: T];
/** Degrees: above the horizontal, forwards, at the elbow, and the palm's roll to the front. */
export type Arm = [lift: number, swing: number, bend: number, roll: number];
/** Metres out, up and forwards from where the foot rests, and degrees of toe down. */
export type Foot = [out: number, up: number, forwards: number, pitch: number];

export interface Pose {
  /** Metres that the hips move. */
  shift: Point;
  hips: Angles;
  /** Shared between the spine and chest. */
  back: Angles;
  /** Shared between the neck and head. */
  head: Angles;
  arms: Sides<Arm>;
  feet: Sides<Foot>;
  /** Degrees that the tail swings, and that the eyes turn. */
  wag: number;
  gaze?: number;
  face: Partial<Record<Shape, number>>;
}

const turn = (x: number, y: number, z: number) => quat.fromEuler(quat.create(), x, y, z);
const product = (...turns: quat[]) =>
  turns.reduce((all, next) => quat.mul(all, all, next), quat.create());
const inverse = (rotation: quat) => quat.conjugate(quat.create(), rotation);
const reflected = ([x, y, z, w]: quat) => quat.fromValues(x, -y, -z, w);

/** Bends the left leg so that the foot stays where it is put, whatever the hips do. */
function leg(shift: Point, hips: quat, [out, up, forwards, pitch]: Foot) {
  const reach = vec3.add(vec3.create(), REST.leftFoot, [out, up, forwards]);
  vec3.sub(reach, vec3.sub(reach, reach, REST.hips), shift);
  vec3.transformQuat(reach, reach, inverse(hips));
  vec3.sub(reach, vec3.add(reach, reach, REST.hips), REST.leftUpperLeg);
  // The thigh and shin are equally long, so the knee bends twice as far as the hip.
  const stretch = vec3.length(reach) / vec3.distance(REST.leftUpperLeg, REST.leftFoot);
  const bend = (Math.acos(Math.min(stretch, 1)) * 180) / Math.PI;
  const aim = quat.create();
  quat.rotationTo(aim, [0, -1, 0], vec3.normalize(reach, reach));
  const [UpperLeg, LowerLeg] = [product(aim, turn(-bend, 0, 0)), turn(2 * bend, 0, 0)];
  return {
    UpperLeg,
    LowerLeg,
    Foot: product(inverse(product(hips, UpperLeg, LowerLeg)), turn(pitch, 10, 0)),
  };
}

/** Each joint's rotation. Hands, ears and tail trail, by following the pose `ago` keys back. */
export function rotationsOf(past: (ago: number) => Pose): Record<string, quat> {
  const now = past(0);
  const hips = turn(...now.hips);
  const half = ([x, y, z]: Angles) => turn(x / 2, y / 2, z / 2);
  const change = (ago: number, measure: (pose: Pose) => number) =>
    measure(past(ago)) - measure(past(ago + 3));
  const rise = (ago: number) => 24 * Math.tanh(14 * change(ago, (pose) => pose.shift[1]));
  const roll = (ago: number) => change(ago, (pose) => pose.hips[2] + pose.back[2] + pose.head[2]);
  const rotations: Record<string, quat> = {
    hips,
    spine: half(now.back),
    chest: half(now.back),
    neck: half(now.head),
    head: half(now.head),
  };
  for (const link of [1, 2, 3, 4]) {
    const { wag } = past(2 * link);
    rotations[`tail${link}`] = turn(
      -0.5 * rise(link),
      -wag * (1.2 - 0.2 * link),
      -wag * 0.15 * link,
    );
  }
  ['left', 'right'].forEach((side, i) => {
    const [lift, swing, bend, palm] = now.arms[i];
    const ear = (ago: number) =>
      turn(0.4 * rise(ago), 0, -0.7 * rise(ago) + (i ? 1 : -1) * roll(ago));
    const joints = {
      Shoulder: turn(0, 0, Math.max(lift, 0) / 3),
      UpperArm: turn(-palm / 2, -swing, lift - Math.max(lift, 0) / 3),
      LowerArm: product(turn(-palm / 2, 0, 0), turn(0, -bend, 0)),
      Hand: turn(0, 0.6 * change(0, (pose) => pose.arms[i][2]), 0),
      Ear: ear(1),
      EarTip: ear(3),
      Eye: turn(0, (i ? -1 : 1) * (now.gaze ?? 0), 0),
      ...leg(i ? flipped(now.shift) : now.shift, i ? reflected(hips) : hips, now.feet[i]),
    };
    for (const [name, rotation] of Object.entries(joints))
      rotations[side + name] = i ? reflected(rotation) : rotation;
  });
  return rotations;
}
