import { box, mirroredPolygon, point, polar, polygon, repeat } from './path-builders.js';

/**
 * Areas painted over the primary colour. Figures run past the box so that no edge lies on a rim,
 * don't overlap within one path, and are at least 7 wide: one pixel of a 16 px emblem.
 */
export interface Pattern {
  name: string;
  secondary?: string;
  tertiary?: string;
}

const column = (x: number, width: number) => box(x, -20, width, 140);
const row = (y: number, height: number) => box(-20, y, 140, height);

/** A 45° band that falls to the right, `drop` below the centre and `height` tall. */
const bend = (drop: number, height: number) =>
  polygon(
    [-20, drop - 22 - height / 2],
    [120, drop + 118 - height / 2],
    [120, drop + 118 + height / 2],
    [-20, drop - 22 + height / 2],
  );

const chevron = (peak: number, height: number) =>
  polygon(
    [-20, peak + 60],
    [50, peak],
    [120, peak + 60],
    [120, peak + 60 + height],
    [50, peak + height],
    [-20, peak + 60 + height],
  );

/** Four arms of one width that meet at `x`, `y`, turned by `degrees`. */
function cross(width: number, degrees = 0, x = 50, y = 47) {
  const arm = (quarter: number) => {
    const heading = degrees + quarter * 90;
    const inner = polar(width / Math.SQRT2, heading - 45, [x, y]);
    const outer = polar(110, heading, inner);
    return [inner, outer, polar(width, heading + 90, outer)];
  };
  return polygon(...[0, 1, 2, 3].flatMap(arm));
}

const rays = (count: number, turn: number) =>
  repeat(count, (ray) => {
    const edge = (side: number) => polar(160, turn + ((ray + side / 2) * 360) / count, [50, 47]);
    return polygon([50, 47], edge(0), edge(1));
  });

const disc = (radius: number, x = 50, y = 47) =>
  `M${point([x - radius, y])}a${radius} ${radius} 0 0 1 ${radius * 2} 0a${radius} ${radius} 0 0 1 ${-radius * 2} 0Z`;

const wave = (y: number) =>
  `M-12.5 ${y}q6.25 -6 12.5 0${'t12.5 0'.repeat(9)}v11q-6.25 6 -12.5 0${'t-12.5 0'.repeat(9)}Z`;

/** Append only: codes store positions in this list. */
export const PATTERNS: readonly Pattern[] = [
  { name: 'plain' },
  { name: 'halves', secondary: column(50, 70) },
  { name: 'halves-horizontal', secondary: row(47, 73) },
  { name: 'diagonal', secondary: polygon([-20, -22], [120, 118], [-20, 118]) },
  { name: 'diagonal-reverse', secondary: polygon([120, -22], [120, 118], [-20, 118]) },
  { name: 'thirds', secondary: column(37, 40), tertiary: column(63, 57) },
  { name: 'thirds-horizontal', secondary: row(34, 40), tertiary: row(61, 59) },
  {
    name: 'thirds-diagonal',
    secondary: bend(10, 60),
    tertiary: polygon([-20, -2], [120, 138], [-20, 138]),
  },
  {
    name: 'checks',
    secondary: repeat(18, (cell) => {
      const line = Math.floor(cell / 3);
      return box(-1 + (cell % 3) * 34 + (line % 2) * 17, -3 + line * 17, 17, 17);
    }),
  },
  { name: 'stripes', secondary: repeat(4, (stripe) => column(8 + stripe * 24, 12)) },
  { name: 'broad-stripes', secondary: column(25, 16) + column(59, 16) },
  { name: 'hoops', secondary: repeat(4, (hoop) => row(17 + hoop * 24, 12)) },
  { name: 'sash', secondary: bend(0, 36) },
  { name: 'double-sash', secondary: bend(-14, 20), tertiary: bend(14, 20) },
  { name: 'quarters', secondary: box(50, -20, 70, 67) + box(-20, 47, 70, 73) },
  { name: 'chevron', secondary: chevron(26, 28) },
  { name: 'chevrons', secondary: repeat(4, (step) => chevron(-14 + step * 30, 15)) },
  { name: 'cross', secondary: cross(20) },
  { name: 'saltire', secondary: cross(18, 45) },
  { name: 'bordered-cross', secondary: cross(28), tertiary: cross(14) },
  { name: 'pale', secondary: column(33, 34) },
  { name: 'fess', secondary: row(31, 32) },
  { name: 'chief', secondary: row(-20, 50) },
  { name: 'pile', secondary: polygon([8, -10], [92, -10], [50, 92]) },
  { name: 'hourglass', secondary: mirroredPolygon([-20, -23], [50, 47], [-20, 117]) },
  { name: 'gyronny', secondary: rays(4, 0) },
  { name: 'sunburst', secondary: rays(10, -9) },
  {
    name: 'lozenges',
    secondary: repeat(20, (cell) => {
      const [x, y] = [6 + (cell % 5) * 22, 17 + Math.floor(cell / 5) * 30 - 15];
      return polygon([x, y - 15], [x + 11, y], [x, y + 15], [x - 11, y]);
    }),
  },
  { name: 'waves', secondary: repeat(4, (crest) => wave(19 + crest * 22)) },
  { name: 'diagonal-stripes', secondary: repeat(5, (stripe) => bend(-68 + stripe * 34, 17)) },
  { name: 'roundel', secondary: disc(30) },
  { name: 'bordered-pale', secondary: column(28, 44), tertiary: column(36, 28) },
];
