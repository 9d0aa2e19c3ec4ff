import { isBlank, readNumber, readObject } from '../../base/attribute-values.js';
import { OnedrawError, quote } from '../../base/onedraw-error.js';

export type Vector = readonly [x: number, y: number, z: number];

/** A camera in the model's own units. `fov` is vertical, in degrees. */
export interface AvatarView {
  position: Vector;
  target: Vector;
  fov: number;
}

/** A camera on a sphere round its target. Angles are radians. */
export interface Orbit {
  /** Round the y axis from the model's front, and down from above. */
  theta: number;
  phi: number;
  radius: number;
  /** Whether `radius` is a multiple of the distance at which the model just fits. */
  relative: boolean;
  /** By default, the middle of what is framed. */
  target?: Vector;
  fov: number;
}

export const DEGREE = Math.PI / 180;
export const DEFAULT_ORBIT: Orbit = {
  theta: 0,
  phi: 82 * DEGREE,
  radius: 1.05,
  relative: true,
  fov: 30 * DEGREE,
};

const ANGLES: Partial<Record<string, number>> = { deg: DEGREE, rad: 1, '': 1 };
const LENGTHS: Partial<Record<string, number>> = { m: 1, cm: 0.01, mm: 0.001, '%': 0.01, '': 1 };

/** From "theta phi radius", as `<model-viewer>` has it. */
export function readOrbit(given: unknown): Orbit {
  if (isBlank(given)) return DEFAULT_ORBIT;
  const terms = String(given)
    .trim()
    .toLowerCase()
    .split(/[\s,]+/);
  const measure = (term = 'auto', units: typeof ANGLES, otherwise: number) => {
    if (term === 'auto') return otherwise;
    const [, number, unit] = /^([-+\d.e]+)([a-z%]*)$/.exec(term) ?? [];
    return Number(number) * (Object.hasOwn(units, unit) ? (units[unit] as number) : NaN);
  };
  const theta = measure(terms[0], ANGLES, DEFAULT_ORBIT.theta);
  const phi = measure(terms[1], ANGLES, DEFAULT_ORBIT.phi);
  const radius = measure(terms[2], LENGTHS, DEFAULT_ORBIT.radius);
  if (terms.length > 3 || !Number.isFinite(theta + phi + radius) || radius <= 0) {
    const message = `camera-orbit ${quote(given)} must be two angles and a distance, such as "30deg 80deg 105%" or "0.5rad auto 2m".`;
    throw new OnedrawError('invalid-value', message);
  }
  return { ...DEFAULT_ORBIT, theta, phi, radius, relative: /^auto$|%$/.test(terms[2] ?? 'auto') };
}

export function readVector(name: string, given: unknown): Vector {
  const { x, y, z } = Object(given) as Record<string, unknown>;
  const parts = x === undefined ? Array.from(Object(given) as ArrayLike<unknown>) : [x, y, z];
  if (parts.length !== 3) throw new OnedrawError('invalid-value', `${name} must be [x, y, z].`);
  return parts.map((part) =>
    readNumber(name, part, { min: -1e12, max: 1e12 }),
  ) as unknown as Vector;
}

/** From a view or its JSON. What it leaves out is taken from `current`. */
export function readView(given: unknown, current: () => AvatarView) {
  const parts = readObject('view', given, '{ position, target, fov }');
  const position = readVector('view.position', parts.position ?? current().position);
  const target = readVector('view.target', parts.target ?? current().target);
  const fov = readNumber('view.fov', parts.fov ?? current().fov, { min: 0.01, max: 179 }) * DEGREE;
  const [x, y, z] = position.map((part, axis) => part - target[axis]);
  const radius = Math.hypot(x, y, z);
  if (radius === 0)
    throw new OnedrawError('invalid-value', 'view.position and view.target must differ.');
  const orbit: Orbit = {
    theta: Math.atan2(x, z),
    phi: Math.acos(y / radius),
    radius,
    relative: false,
    target,
    fov,
  };
  return { orbit, given: parts };
}

/** The view from an orbit, given its target and how far away it is. */
export function viewFrom({ theta, phi, fov }: Orbit, target: Vector, distance: number): AvatarView {
  const [out, up] = [Math.sin(phi) * distance, Math.cos(phi) * distance];
  const position = [
    target[0] + Math.sin(theta) * out,
    target[1] + up,
    target[2] + Math.cos(theta) * out,
  ] as const;
  return { position, target, fov: fov / DEGREE };
}

/** How near the poles a gesture may go. */
const POLE_GAP = 5 * DEGREE;
const ZOOM_RANGE = [0.15, 4];

/** An orbit after a drag, in heights of the element, and a zoom. It stays within range of `home`. */
export function steered(
  orbit: Orbit,
  home: Orbit,
  across: number,
  down: number,
  zoom: number,
): Orbit {
  const within = (value: number, least: number, most: number, now: number) =>
    Math.min(Math.max(value, Math.min(least, now)), Math.max(most, now));
  const [nearest, farthest] = ZOOM_RANGE.map((share) => share * home.radius);
  return {
    ...orbit,
    theta: orbit.theta - across * Math.PI,
    phi: within(orbit.phi - down * Math.PI, POLE_GAP, Math.PI - POLE_GAP, orbit.phi),
    radius: within(orbit.radius / zoom, nearest, farthest, orbit.radius),
  };
}
