/** A fixed number from 0 to 1 for each whole point. */
export function speck(x: number, y: number, seed = 0): number {
  let value = Math.imul(x, 0x27d4eb2d) ^ Math.imul(y, 0x165667b1) ^ Math.imul(seed + 1, 0x9e3779b1);
  value = Math.imul(value ^ (value >>> 15), 0x85ebca6b);
  return ((Math.imul(value ^ (value >>> 13), 0xc2b2ae35) >>> 8) & 0xffffff) / 2 ** 24;
}

/** Blends four corner values: top left, top right, bottom left, bottom right. */
export const blend = (a: number, b: number, c: number, d: number, u: number, v: number) =>
  (a + (b - a) * u) * (1 - v) + (c + (d - c) * u) * v;

/** Smooth hills from 0 to 1, about `size` across, with finer ones on top. */
export function hills(x: number, y: number, size: number, seed: number, octaves = 3): number {
  let [sum, total] = [0, 0];
  for (let octave = 0, weight = 1; octave < octaves; octave++, weight /= 2, size /= 2) {
    const [column, row] = [Math.floor(x / size), Math.floor(y / size)];
    const ease = (t: number) => t * t * (3 - 2 * t);
    const at = (right: number, down: number) => speck(column + right, row + down, seed + octave);
    sum +=
      weight *
      blend(at(0, 0), at(1, 0), at(0, 1), at(1, 1), ease(x / size - column), ease(y / size - row));
    total += weight;
  }
  return sum / total;
}
