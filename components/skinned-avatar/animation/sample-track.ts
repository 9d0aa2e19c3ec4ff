import * as quat from 'gl-matrix/esm/quat.js';
import type { Track } from '../model.js';

const [FROM, TO] = [new Float64Array(4), new Float64Array(4)];

/** The last key at or before `time`, or the first. */
function keyAt(times: Float32Array, time: number): number {
  let [low, high] = [0, times.length - 1];
  while (low < high) {
    const middle = (low + high + 1) >> 1;
    if (times[middle] <= time) low = middle;
    else high = middle - 1;
  }
  return low;
}

/** Writes the rotation that is `share` of the way between two others. */
export function slerpInto(
  into: Float64Array,
  at: number,
  [from, fromAt]: readonly [ArrayLike<number>, number],
  [to, toAt]: readonly [ArrayLike<number>, number],
  share: number,
) {
  for (let part = 0; part < 4; part++) {
    FROM[part] = from[fromAt + part];
    TO[part] = to[toAt + part];
  }
  into.set(quat.slerp(FROM, FROM, TO, share), at);
}

/** Writes a track's value at a time into a pose's numbers. Rotations come out near unit length. */
export function sampleTrack(track: Track, time: number, into: Float64Array) {
  const { offset, size, times, values, interpolation } = track;
  const key = keyAt(times, time);
  const next = Math.min(key + 1, times.length - 1);
  const span = times[next] - times[key];
  const t = span > 0 && interpolation !== 'STEP' ? Math.max(time - times[key], 0) / span : 0;

  if (interpolation === 'CUBICSPLINE') {
    // A key is its incoming slope, its value and its outgoing slope.
    const [from, to] = [(key * 3 + 1) * size, (next * 3 + 1) * size];
    const arrived = t * t * (3 - 2 * t);
    const [leaving, arriving] = [t * (1 - t) ** 2 * span, t * t * (t - 1) * span];
    for (let part = 0; part < size; part++) {
      const slopes = leaving * values[from + size + part] + arriving * values[to - size + part];
      into[offset + part] =
        values[from + part] * (1 - arrived) + values[to + part] * arrived + slopes;
    }
  } else if (track.rotation) slerpInto(into, offset, [values, key * 4], [values, next * 4], t);
  else {
    for (let part = 0; part < size; part++) {
      into[offset + part] = values[key * size + part] * (1 - t) + values[next * size + part] * t;
    }
  }
}
