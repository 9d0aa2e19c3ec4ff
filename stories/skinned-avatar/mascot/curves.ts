export const TURN = 2 * Math.PI;

export const range = (count: number) => [...Array(count).keys()];
export const mix = (from: number, to: number, share: number) => from + (to - from) * share;

/** Eases from 0 at `from` to 1 at `to`. */
export function ramp(from: number, to: number, at: number): number {
  const share = Math.min(Math.max((at - from) / (to - from), 0), 1);
  return share * share * (3 - 2 * share);
}

/** 1 at no distance, and exactly 0 from a distance of 1, so that its effect stays local. */
export function bump(x: number, y = 0): number {
  const near = Math.max(1 - x * x - y * y, 0);
  return near * near * near;
}

/** Eases through values that are keyed by where they fall. */
export function eased(at: number, ...keys: [at: number, value: number][]): number {
  let i = 1;
  while (i < keys.length - 1 && at > keys[i][0]) i++;
  return mix(keys[i - 1][1], keys[i][1], ramp(keys[i - 1][0], keys[i][0], at));
}

/** A Catmull-Rom spline that passes `values[i]` at `i`. */
export function spline(values: number[], at: number): number {
  const i = Math.min(Math.max(Math.floor(at), 0), values.length - 2);
  const [b, c, t] = [values[i], values[i + 1], at - i];
  const [a, d] = [values[i - 1] ?? b, values[i + 2] ?? c];
  return b + (t * (c - a + t * (2 * a - 5 * b + 4 * c - d + t * (3 * (b - c) + d - a)))) / 2;
}
