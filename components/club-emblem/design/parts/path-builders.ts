/** Small writers of SVG path data, for parts that repeat a figure. All parts live in a 100 × 100 box. */

export type Point = readonly [x: number, y: number];

const round = (value: number) => Math.round(value * 100) / 100;

export const point = ([x, y]: Point) => `${round(x)} ${round(y)}`;

export const polygon = (...corners: Point[]) => `M${corners.map(point).join('L')}Z`;

export const box = (x: number, y: number, width: number, height: number) =>
  polygon([x, y], [x + width, y], [x + width, y + height], [x, y + height]);

export const repeat = (count: number, figure: (index: number) => string) =>
  Array.from({ length: count }, (_, index) => figure(index)).join('');

/** Degrees run clockwise from twelve o'clock. */
export function polar(radius: number, degrees: number, [x, y]: Point = [50, 50]): Point {
  const angle = (degrees * Math.PI) / 180;
  return [x + radius * Math.sin(angle), y - radius * Math.cos(angle)];
}

/** A figure and its reflection in the vertical centre line. */
export const bothSides = (figure: (side: (corner: Point) => Point) => string) =>
  figure((corner) => corner) + figure(([x, y]) => [100 - x, y]);

export const mirroredPolygon = (...corners: Point[]) =>
  bothSides((side) => polygon(...corners.map(side)));
