import { HALF, type Mask } from './raster.js';

/** How far an outline may stray from the traced edge, and the side of a speck; in pixels. */
const TOLERANCE = 0.12;
const SPECK = 2;
/** A photograph has edges without end. Past this many corners, it is traced more loosely. */
const MAX_CORNERS = 6000;

/** Right, down, left and up. */
const STEP_X = [1, 0, -1, 0];
const STEP_Y = [0, 1, 0, -1];

/** Closed loops of x and y, between pixels' centres. Holes run the other way from what holds them. */
function contours({ width, height, values }: Mask): number[][] {
  const value = (x: number, y: number) =>
    x < 0 || y < 0 || x >= width || y >= height ? 0 : values[y * width + x];
  const started = new Uint8Array(values.length);

  // Walks round the covered pixels, always facing an uncovered one.
  function walk(startX: number, startY: number): number[] {
    const loop = [];
    let [x, y, facing] = [startX, startY, 2];
    do {
      if (facing === 2) started[y * width + x] = 1;
      const [outX, outY] = [STEP_X[facing], STEP_Y[facing]];
      const inner = value(x, y);
      const share = (inner - HALF) / (inner - value(x + outX, y + outY));
      loop.push(x + 0.5 + outX * share, y + 0.5 + outY * share);
      if (value(x - outY + outX, y + outX + outY) > HALF) {
        x += outX - outY;
        y += outX + outY;
        facing = (facing + 3) & 3;
      } else if (value(x - outY, y + outX) > HALF) {
        x -= outY;
        y += outX;
      } else facing = (facing + 1) & 3;
    } while (x !== startX || y !== startY || facing !== 2);
    return loop;
  }

  const loops = [];
  for (let y = 0, at = 0; y < height; y++) {
    for (let x = 0, wasInside = false; x < width; x++, at++) {
      const inside = values[at] > HALF;
      if (inside && !wasInside && !started[at]) loops.push(walk(x, y));
      wasInside = inside;
    }
  }
  return loops;
}

function area(loop: number[]): number {
  let twice = 0;
  for (let at = 0, from = loop.length - 2; at < loop.length; from = at, at += 2) {
    twice += loop[from] * loop[at + 1] - loop[at] * loop[from + 1];
  }
  return Math.abs(twice) / 2;
}

/** The corners that keep a loop within `tolerance` of itself, by Douglas and Peucker's method. */
function corners(loop: number[], tolerance: number): string[] {
  const kept = [];
  const middle = (loop.length >> 2) * 2;
  const ends = [loop.length, middle];
  for (let from = 0; ends.length > 0;) {
    const to = ends[ends.length - 1];
    const [x, y] = [loop[from], loop[from + 1]];
    const [dx, dy] = [loop[to % loop.length] - x, loop[(to + 1) % loop.length] - y];
    let [farthest, most] = [0, tolerance * Math.hypot(dx, dy)];
    for (let at = from + 2; at < to; at += 2) {
      const stray = Math.abs((loop[at] - x) * dy - (loop[at + 1] - y) * dx);
      if (stray <= most) continue;
      farthest = at;
      most = stray;
    }
    if (farthest) ends.push(farthest);
    else {
      kept.push(`${Math.round(x * 100) / 100} ${Math.round(y * 100) / 100}`);
      from = ends.pop() as number;
    }
  }
  return kept;
}

/** SVG path data for a mask's edges, in its pixels. Empty if it has none. */
export function trace(mask: Mask): string {
  const loops = contours(mask).map((loop) => ({ loop, size: Math.sqrt(area(loop)) }));
  for (let looseness = 1; ; looseness *= 1.6) {
    const outlines = loops
      .filter(({ size }) => size > SPECK * looseness)
      .map(({ loop }) => corners(loop, TOLERANCE * looseness));
    if (outlines.reduce((sum, { length }) => sum + length, 0) > MAX_CORNERS) continue;
    return outlines.map((outline) => `M${outline.join('L')}Z`).join('');
  }
}
