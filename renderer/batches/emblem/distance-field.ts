import type { Figure } from './artwork.js';

/** Stands for any distance past the band that is measured. Half floats hold it exactly. */
const FAR = 128;
/** How far a flattened curve may stray, in texels. */
const TOLERANCE = 0.04;
/** Enough beyond a figure's reach for anti-aliasing at a quarter of the field's size. */
const MARGIN_TEXELS = 4;

/** Straight segments in texel coordinates, four numbers each. */
function flatten(curves: Float32Array, { fit }: Figure, texelsPerUnit: number): number[] {
  const segments: number[] = [];
  const scale = fit.scale * texelsPerUnit;
  for (let at = 0; at < curves.length; at += 8) {
    const x = (point: number) => curves[at + point * 2] * scale + fit.x * texelsPerUnit;
    const y = (point: number) => curves[at + point * 2 + 1] * scale + fit.y * texelsPerUnit;
    const [x0, x1, x2, x3, y0, y1, y2, y3] = [x(0), x(1), x(2), x(3), y(0), y(1), y(2), y(3)];
    // Wang's bound on the number of steps.
    const bend = Math.max(
      Math.hypot(x0 - 2 * x1 + x2, y0 - 2 * y1 + y2),
      Math.hypot(x1 - 2 * x2 + x3, y1 - 2 * y2 + y3),
    );
    const steps = Math.max(1, Math.ceil(Math.sqrt((0.75 * bend) / TOLERANCE)));
    let [fromX, fromY] = [x0, y0];
    for (let step = 1; step <= steps; step++) {
      const t = step / steps;
      const s = 1 - t;
      const toX = s * s * s * x0 + 3 * s * t * (s * x1 + t * x2) + t * t * t * x3;
      const toY = s * s * s * y0 + 3 * s * t * (s * y1 + t * y2) + t * t * t * y3;
      segments.push(fromX, fromY, toX, toY);
      fromX = toX;
      fromY = toY;
    }
  }
  return segments;
}

/** Lowers `squares` to each texel's squared distance from the segments, within `band` of them. */
function measureBand(segments: number[], squares: Float32Array, side: number, band: number) {
  for (let at = 0; at < segments.length; at += 4) {
    const x0 = segments[at];
    const y0 = segments[at + 1];
    const dx = segments[at + 2] - x0;
    const dy = segments[at + 3] - y0;
    const inverseLength = 1 / (dx * dx + dy * dy || 1);
    const lastRow = Math.min(side - 1, Math.floor(y0 + Math.max(dy, 0) + band));
    for (let row = Math.max(0, Math.ceil(y0 + Math.min(dy, 0) - band)); row <= lastRow; row++) {
      const y = row - y0;
      // Only the stretch of the segment within `band` of this row can matter.
      const enter = dy ? Math.min(Math.max((y - band) / dy, 0), 1) * dx : 0;
      const leave = dy ? Math.min(Math.max((y + band) / dy, 0), 1) * dx : dx;
      const first = Math.max(0, Math.ceil(x0 + Math.min(enter, leave) - band));
      const last = Math.min(side - 1, Math.floor(x0 + Math.max(enter, leave) + band));
      for (let column = first; column <= last; column++) {
        const x = column - x0;
        const along = (x * dx + y * dy) * inverseLength;
        const t = along < 0 ? 0 : along > 1 ? 1 : along;
        const square = (x - t * dx) * (x - t * dx) + (y - t * dy) * (y - t * dy);
        if (square < squares[row * side + column]) squares[row * side + column] = square;
      }
    }
  }
}

/** For each texel, by how much the winding number differs from the texel on its left. */
function windingSteps(segments: number[], side: number): Int8Array {
  const steps = new Int8Array(side * side);
  for (let at = 0; at < segments.length; at += 4) {
    const x0 = segments[at];
    const y0 = segments[at + 1];
    const y1 = segments[at + 3];
    const slope = (segments[at + 2] - x0) / (y1 - y0);
    const end = Math.min(side, Math.max(y0, y1));
    for (let row = Math.max(0, Math.ceil(Math.min(y0, y1))); row < end; row++) {
      const column = Math.max(0, Math.ceil(x0 + (row - y0) * slope));
      if (column < side) steps[row * side + column] += y1 > y0 ? 1 : -1;
    }
  }
  return steps;
}

function writeDepths(
  texels: Float32Array,
  channel: number,
  squares: Float32Array,
  steps: Int8Array,
  side: number,
  band: number,
) {
  const unitsPerTexel = 100 / (side - 1);
  for (let row = 0, at = 0; row < side; row++) {
    for (let column = 0, winding = 0; column < side; column++, at++) {
      winding += steps[at];
      const distance = squares[at] < band * band ? Math.sqrt(squares[at]) * unitsPerTexel : FAR;
      texels[at * 2 + channel] = winding ? distance : -distance;
    }
  }
}

/**
 * Exact signed distances to a figure's layers, two channels a texel, in box units and positive
 * inside. The corner texels lie on the corners of the box.
 */
export function distanceField(figure: Figure, side: number): Float32Array {
  const texelsPerUnit = (side - 1) / 100;
  const band = figure.reach * texelsPerUnit + MARGIN_TEXELS;
  const texels = new Float32Array(side * side * 2).fill(-FAR);
  const squares = new Float32Array(side * side);
  figure.layers.forEach((curves, channel) => {
    if (curves.length === 0) return;
    const segments = flatten(curves, figure, texelsPerUnit);
    measureBand(segments, squares.fill(Infinity), side, band);
    writeDepths(texels, channel, squares, windingSteps(segments, side), side, band);
  });
  return texels;
}
