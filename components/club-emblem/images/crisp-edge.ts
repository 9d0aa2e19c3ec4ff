import { amplify, HALF, type Mask } from './raster.js';

/** A change of this much, across a few pixels, is an edge and not a fade. */
const STEP = 24;
/** An outline with less of its length on edges runs through a fade. One with the second doesn't. */
const FADING = 0.9;
const CRISP = 0.97;
/** Fewer levels than this in a row are noise. */
const MIN_RUN = 8;

/** For each level, the share of the outline at that level that lies on an edge. */
function crispness({ width, height, values }: Mask, reach: number): number[] {
  const [crossings, sharp] = [new Int32Array(256), new Int32Array(256)];
  const change = (at: number, step: number) => Math.abs(values[at + step] - values[at - step]);
  const count = (at: number, next: number) => {
    if (values[at] === values[next]) return;
    const [low, high] = [Math.min(values[at], values[next]), Math.max(values[at], values[next])];
    crossings[low]++;
    crossings[high]--;
    if (Math.max(change(at, reach), change(at, reach * width), high - low) < STEP) return;
    sharp[low]++;
    sharp[high]--;
  };
  for (let y = reach; y < height - reach; y++) {
    for (let x = reach, at = y * width + x; x < width - reach; x++, at++) {
      count(at, at + 1);
      count(at, at + width);
    }
  }
  let [all, onEdges] = [0, 0];
  return Array.from(crossings, (_, level) => (onEdges += sharp[level]) / (all += crossings[level]));
}

/**
 * A cover whose outline avoids fades: a fill that pales is all art, and a glow behind the art is
 * none of it. Nothing if the outline at `usual` does already, or if no other would.
 */
export function crispCover(strength: Mask, usual: number, peak: number, softness: number) {
  const shares = crispness(strength, Math.ceil(2 * softness));
  if (!(shares[Math.floor(usual)] < FADING)) return undefined;
  const levels = [];
  for (let from = 0, to = 0; to <= peak; to++) {
    if (shares[to] >= CRISP) continue;
    if (to - from >= MIN_RUN) levels.push((from + to) / 2);
    from = to + 1;
  }
  if (levels.length === 0) return undefined;
  const [level] = levels.sort((a, b) => Math.abs(a - usual) - Math.abs(b - usual));
  const gain = HALF / Math.min(level, peak - level);
  return amplify(strength, gain, HALF - level * gain);
}
