import * as mat4 from 'gl-matrix/esm/mat4.js';
import * as vec3 from 'gl-matrix/esm/vec3.js';
import { Pose } from '../animation/pose.js';
import type { Clip, Model, Slot } from '../model.js';
import type { Orbit, Vector } from './orbit.js';

export type Framing = 'body' | 'bust' | 'face';

/** What a camera has to hold, from any side. */
export interface Subject {
  centre: Vector;
  /** For a head that roams, which the camera follows: its centre at a time in the clip. */
  centreAt?: (time: number) => Vector;
  /** Pairs: a distance from the upright axis through the centre, and a height above the centre. */
  profile: readonly (readonly [number, number])[];
  /** The radius of a sphere round the centre that holds it. */
  radius: number;
}

const SAMPLES_A_SECOND = 12;
const MAX_SAMPLES = 32;
/** Slots times samples. A model with thousands of joints is sampled less. */
const MAX_WORK = 8192;
const BANDS = 16;
/** With no head to find, this much of a tall figure's height is taken for one. */
const HEAD_SHARE = 0.16;
/** A head that moves less than this share of its height gets a still camera. */
const STILL_SHARE = 0.3;
const HEAD = /(^|[^a-z]|rig|bip\d*)head(bone|joint)?(?![a-z]|.*(top|end|tip))/i;

const isFilled = ({ box }: Slot) => box.every(Number.isFinite);

/** The corners of the slots' boxes at a time in a clip. Parts that are scaled to nothing have none. */
function cornersAt(
  pose: Pose,
  slots: readonly Slot[],
  clip: Clip | undefined,
  time: number,
): Vector[] {
  pose.play([{ clip, time, share: 1 }]);
  pose.updateWorlds();
  const corners: Vector[] = [];
  for (const slot of slots) {
    const [matrix, { box }] = [pose.matrixOf(slot), slot];
    if (mat4.determinant(matrix) === 0) continue;
    for (let corner = 0; corner < 8; corner++) {
      const point: [number, number, number] = [
        box[corner & 1 ? 3 : 0],
        box[corner & 2 ? 4 : 1],
        box[corner & 4 ? 5 : 2],
      ];
      vec3.transformMat4(point, point, matrix);
      if (Number.isFinite(point[0] + point[1] + point[2])) corners.push(point);
    }
  }
  return corners;
}

function sampleTimes({ skeleton, slots }: Model, clip: Clip | undefined): number[] {
  const duration = clip?.duration ?? 0;
  const work = slots.length + skeleton.names.length + (clip?.tracks.length ?? 0) / 4;
  const steps = Math.ceil(Math.min(duration * SAMPLES_A_SECOND, MAX_SAMPLES, MAX_WORK / work));
  return Array.from({ length: steps + 1 }, (_, step) => (step / (steps || 1)) * duration);
}

function boundsOf(points: readonly Vector[]) {
  const [least, most] = [[...(points[0] ?? [0, 0, 0])], [...(points[0] ?? [0, 0, 0])]];
  for (const point of points) {
    vec3.min(least, least, point);
    vec3.max(most, most, point);
  }
  const centre = least.map((part, axis) => (part + most[axis]) / 2) as unknown as Vector;
  return { centre, size: most.map((part, axis) => part - least[axis]) };
}

function subjectOf(points: readonly Vector[]): Subject {
  const { centre, size } = boundsOf(points);
  const bands = Array.from({ length: BANDS + 1 }, () => ({
    out: 0,
    low: Infinity,
    high: -Infinity,
  }));
  for (const point of points) {
    const [x, y, z] = [point[0] - centre[0], point[1] - centre[1], point[2] - centre[2]];
    const band = bands[Math.round((y / (size[1] || 1) + 0.5) * BANDS)];
    band.out = Math.max(band.out, Math.sqrt(x * x + z * z));
    band.low = Math.min(band.low, y);
    band.high = Math.max(band.high, y);
  }
  const profile = bands.flatMap(({ out, low, high }) =>
    low <= high ? [[out, low] as const, [out, high] as const] : [],
  );
  return { centre, profile, radius: Math.hypot(...size) / 2 || 1 };
}

function headSlots({ skeleton: { names, parents, order }, slots, rig }: Model): Slot[] {
  const head = rig?.humanoid.bones.get('head');
  const isHead = (node: number) => (head === undefined ? HEAD.test(names[node]) : node === head);
  const heads = new Set(order.filter(isHead));
  const own = slots.filter((slot) => heads.has(slot.node) && isFilled(slot));
  if (own.length > 0) return own;
  for (const node of order) if (heads.has(parents[node])) heads.add(node);
  return slots.filter((slot) => heads.has(slot.node) && isFilled(slot));
}

function measure(model: Model, clip: Clip | undefined, framing: Framing): Subject {
  const pose = new Pose(model.skeleton);
  const throughout = (at: (time: number) => Vector[]) => sampleTimes(model, clip).flatMap(at);
  const all = model.slots.filter(isFilled);
  if (framing === 'body') return subjectOf(throughout((time) => cornersAt(pose, all, clip, time)));

  const head = headSlots(model);
  const body = boundsOf(cornersAt(pose, all, undefined, 0)).size;
  // With no head to find, anything that isn't a tall figure may well be only a head.
  if (head.length === 0 && body[1] < 2.5 * Math.min(body[0], body[2]))
    return subjectFor(model, clip, 'body');
  const headAt = (shown: Clip | undefined, time: number) => {
    const { centre, size } = boundsOf(cornersAt(pose, head.length ? head : all, shown, time));
    if (head.length > 0) return { centre, size };
    const side = body[1] * HEAD_SHARE;
    return {
      centre: [centre[0], centre[1] + (size[1] - side) / 2, centre[2]] as const,
      size: [side, side, side],
    };
  };
  const [width, height] = headAt(undefined, 0).size;
  // A cartoon's head is much of its height, and its bust still ends above the waist.
  const below = framing === 'face' ? 0 : Math.min(height, (body[1] - height) * 0.4);
  const centreAt = (time: number): Vector => {
    const [x, y, z] = headAt(clip, time).centre;
    return [x, y - below / 2, z];
  };
  const { centre, size: travel } = boundsOf(throughout((time) => [centreAt(time)]));
  const roams = Math.max(...travel) > height * STILL_SHARE;
  const [across, tall] = roams
    ? [width, height + below]
    : [width + travel[0], height + below + travel[1]];
  const out = (across / 2) * (framing === 'face' ? 0.8 : 1);
  const profile = [-1, 1].map((side) => [out, (side * tall) / 2] as const);
  return { centre, profile, radius: Math.hypot(across, tall) / 2 || 1, ...(roams && { centreAt }) };
}

const measured = new WeakMap<Model, WeakMap<object, Partial<Record<Framing, Subject>>>>();

/** Covers the whole of a clip, so that the camera holds still while it plays. */
export function subjectFor(model: Model, clip: Clip | undefined, framing: Framing): Subject {
  const clips = measured.get(model) ?? new WeakMap();
  const subjects = clips.get(clip ?? model) ?? {};
  measured.set(model, clips.set(clip ?? model, subjects));
  return (subjects[framing] ??= measure(model, clip, framing));
}

/** How far from its centre a camera has to be for the subject to fit, whichever way it is turned. */
export function fittingDistance(
  { profile, radius }: Subject,
  { phi, fov }: Orbit,
  aspect: number,
): number {
  const [level, above, slope] = [Math.sin(phi), Math.cos(phi), Math.tan(fov / 2)];
  let distance = radius / 100;
  for (const [out, height] of profile) {
    distance = Math.max(distance, height * above + out * Math.hypot(level, 1 / (slope * aspect)));
    for (const side of [out, -out]) {
      const [up, toward] = [height * level - side * above, height * above + side * level];
      distance = Math.max(distance, toward + Math.abs(up) / slope);
    }
  }
  return distance;
}
