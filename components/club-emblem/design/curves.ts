import svgpath from 'svgpath';

/** A fill closes each loop by itself, and a stroke doesn't: this makes the two agree. */
export const closeLoops = (path: string) =>
  svgpath(path)
    .abs()
    .round(3)
    .toString()
    .replace(/(?<=\d)(?=M|$)/g, 'Z');

/** A path as closed loops of cubic Béziers, eight numbers each: start, two controls and end. */
export function toCurves(path: string): Float32Array {
  const curves: number[] = [];
  let [startX, startY, endX, endY] = [0, 0, 0, 0];
  const curveTo = (...points: number[]) => {
    curves.push(endX, endY, ...points);
    [endX, endY] = points.slice(-2);
  };
  const quadraticTo = (controlX: number, controlY: number, x: number, y: number) => {
    const toward = (from: number, control: number) => from + ((control - from) * 2) / 3;
    const first = [toward(endX, controlX), toward(endY, controlY)];
    curveTo(...first, toward(x, controlX), toward(y, controlY), x, y);
  };
  const lineTo = (x: number, y: number) => {
    if (x !== endX || y !== endY) quadraticTo((endX + x) / 2, (endY + y) / 2, x, y);
  };

  svgpath(path)
    .abs()
    .unshort()
    .unarc()
    .iterate((segment) => {
      switch (segment[0]) {
        case 'M':
          lineTo(startX, startY);
          [startX, startY] = [endX, endY] = [segment[1], segment[2]];
          return;
        case 'L':
          return lineTo(segment[1], segment[2]);
        case 'H':
          return lineTo(segment[1], endY);
        case 'V':
          return lineTo(endX, segment[1]);
        case 'Q':
          return quadraticTo(segment[1], segment[2], segment[3], segment[4]);
        case 'C':
          return curveTo(...(segment.slice(1) as number[]));
        default:
          return lineTo(startX, startY);
      }
    });
  lineTo(startX, startY);
  return Float32Array.from(curves);
}

/** Points at even steps along each curve, from its start. */
export function pointsAlong(curves: Float32Array, steps: number): { xs: number[]; ys: number[] } {
  const along = (axis: number) =>
    Array.from({ length: (curves.length / 8) * steps }, (_, point) => {
      const [at, t] = [Math.floor(point / steps) * 8 + axis, (point % steps) / steps];
      const s = 1 - t;
      return (
        s ** 3 * curves[at] +
        3 * s * t * (s * curves[at + 2] + t * curves[at + 4]) +
        t ** 3 * curves[at + 6]
      );
    });
  return { xs: along(0), ys: along(1) };
}

// A long path has more points than a call can take as arguments.
export const least = (values: number[]) => values.reduce((a, b) => Math.min(a, b), Infinity);
export const most = (values: number[]) => values.reduce((a, b) => Math.max(a, b), -Infinity);

/** Between a circle (2) and a square: round and boxy symbols come out with about equal weight. */
const FIT_EXPONENT = 2.5;

/** The centre of a figure, and the radius of the rounded square about it that holds the figure. */
export function measure(curves: Float32Array): { x: number; y: number; radius: number } {
  const { xs, ys } = pointsAlong(curves, 2);
  const [x, y] = [xs, ys].map((values) => (least(values) + most(values)) / 2);
  const reach = xs.map(
    (_, at) => Math.abs(xs[at] - x) ** FIT_EXPONENT + Math.abs(ys[at] - y) ** FIT_EXPONENT,
  );
  return { x, y, radius: most(reach) ** (1 / FIT_EXPONENT) };
}
