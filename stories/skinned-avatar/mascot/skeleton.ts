import { ramp } from './curves.js';

export type Point = [x: number, y: number, z: number];
/** Up to four joints, with weights that sum to 1. */
export type Skin = [joint: string, weight: number][];
type Joint = [name: string, parent: string | undefined, at: Point];

export const toRight = (joint: string) => joint.replace('left', 'right');
export const flipped = (point: Point): Point => [-point[0], point[1], point[2]];

const LEFT: Joint[] = [
  // The iris slides over the head, so its pivot is deep inside. It has room for 1.2 degrees.
  ['leftEye', 'head', [0.012, 0.71, -0.035]],
  ['leftEar', 'head', [0.135, 0.83, -0.01]],
  ['leftEarTip', 'leftEar', [0.18, 0.92, -0.01]],
  ['leftShoulder', 'chest', [0.04, 0.465, 0]],
  ['leftUpperArm', 'leftShoulder', [0.11, 0.465, 0]],
  ['leftLowerArm', 'leftUpperArm', [0.228, 0.465, 0]],
  ['leftHand', 'leftLowerArm', [0.32, 0.465, 0]],
  ['leftUpperLeg', 'hips', [0.07, 0.26, 0]],
  ['leftLowerLeg', 'leftUpperLeg', [0.07, 0.16, 0]],
  ['leftFoot', 'leftLowerLeg', [0.07, 0.06, 0]],
];

/** The T-pose in metres, parents first. Humanoid joints have their VRM names. */
export const JOINTS: Joint[] = [
  ['hips', undefined, [0, 0.28, 0]],
  ['spine', 'hips', [0, 0.34, 0]],
  ['chest', 'spine', [0, 0.42, 0]],
  ['neck', 'chest', [0, 0.51, 0]],
  ['head', 'neck', [0, 0.55, 0]],
  ['tail1', 'hips', [0, 0.27, -0.1]],
  ['tail2', 'tail1', [0, 0.25, -0.2]],
  ['tail3', 'tail2', [0, 0.29, -0.31]],
  ['tail4', 'tail3', [0, 0.385, -0.38]],
  ...LEFT,
  ...LEFT.map(([name, parent, at]): Joint => [toRight(name), toRight(parent!), flipped(at)]),
];

export const REST = Object.fromEntries(JOINTS.map(([name, , at]) => [name, at]));

export const rigid = (joint: string) => (): Skin => [[joint, 1]];

/** Hands a point on from joint to joint, within `blend` metres of each, along a direction. */
export function chain([dx, dy, dz]: Point, blend: number, ...joints: string[]) {
  const along = ([x, y, z]: Point) => x * dx + y * dy + z * dz;
  return (point: Point): Skin => {
    const past = joints.map((joint, i) =>
      i ? ramp(-blend, blend, along(point) - along(REST[joint])) : 1,
    );
    return joints
      .map((joint, i): Skin[0] => [joint, past[i] - (past[i + 1] ?? 0)])
      .filter(([, weight]) => weight > 0);
  };
}
