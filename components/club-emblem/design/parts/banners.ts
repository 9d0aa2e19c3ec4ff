import type { TextLine } from '../../../../renderer/batches/emblem/artwork.js';
import { bothSides, mirroredPolygon, point, polar, repeat, type Point } from './path-builders.js';

export interface Banner {
  name: string;
  /** Drawn over the shield. */
  front: string;
  /** Drawn behind the shield. */
  back: string;
  /** Where the shield's box goes, to make room. */
  shield: readonly [top: number, scale: number];
  /** The heights between which the front leaves the shield's centre uncovered. */
  clear: readonly [top: number, bottom: number];
  line: TextLine;
}

const line = (y: number, room: number, { bend = 0, fold = 0, wave = 0 } = {}): TextLine => ({
  y,
  room,
  bend,
  fold,
  wave,
});

function leaf(side: (corner: Point) => Point, stalk: Point, heading: number, length: number) {
  const at = (along: number, turn: number) => point(side(polar(along, heading + turn, stalk)));
  const belly = length * 0.62;
  return `M${at(0, 0)}Q${at(belly, -38)} ${at(length, 0)}Q${at(belly, 38)} ${at(0, 0)}Z`;
}

const laurel = bothSides((side) =>
  repeat(6, (sprig) => {
    const around = 218 + sprig * 15.5;
    return leaf(side, polar(35, around, [50, 47]), around + 50, 19.5);
  }),
);

const wings = bothSides((side) => {
  const at = (x: number, y: number) => point(side([x, y]));
  return repeat(4, (feather) => {
    const [x, y] = [2 + feather * 3.4, 14 + feather * 14];
    const root = 27 + feather * 11;
    return `M${at(x, y)}Q${at(x + 12, y + 9)} ${at(40, root)}L${at(40, root + 10)}C${at(x + 14, y + 19)} ${at(x + 1, y + 15)} ${at(x, y)}Z`;
  });
});

/** Append only: codes store positions in this list. */
export const BANNERS: readonly Banner[] = [
  {
    name: 'ribbon',
    front: 'M12 66H88V81H12Z',
    back: mirroredPolygon([2, 72], [26, 72], [26, 87], [2, 87], [7.5, 79.5]),
    shield: [2, 0.95],
    clear: [0, 66],
    line: line(73.5, 66),
  },
  {
    name: 'scroll',
    front: 'M15 65Q50 85 85 65L91 78.5Q50 102 9 78.5Z',
    back: mirroredPolygon([9, 53], [30, 68], [22, 80], [1.5, 65.5], [9.5, 62.5]),
    shield: [1, 0.88],
    clear: [0, 73],
    line: line(82.6, 69, { bend: 1 / 69 }),
  },
  {
    name: 'arch',
    front: 'M11 12Q50 -7 89 12L84 26Q50 9 16 26Z',
    back: mirroredPolygon([1.5, 23], [24, 13], [30, 26], [8, 36.5], [9, 28]),
    shield: [6, 0.94],
    clear: [19, 100],
    line: line(10, 66, { bend: -1 / 76 }),
  },
  {
    name: 'chevron',
    front: 'M11 60L50 75L89 60V75L50 90L11 75Z',
    back: mirroredPolygon([2, 50], [26, 59], [26, 74], [2, 65], [7, 59.5]),
    shield: [1, 0.98],
    clear: [0, 71],
    line: line(82.4, 68, { fold: -15 / 39 }),
  },
  {
    name: 'wave',
    front: 'M11 70C36 58 62 81 89 67V82C62 96 36 73 11 85Z',
    back: 'M2 80Q12 74 26 74V88Q13 88 3 94L7 85.5ZM98 72Q88 78 74 78V64Q87 64 97 58L93 66.5Z',
    shield: [1, 0.97],
    clear: [0, 68],
    line: line(76.6, 68, { wave: 2.7 }),
  },
  {
    name: 'laurel',
    front: 'M24 75Q50 83 76 75L80 89Q50 98 20 89Z',
    back: laurel,
    shield: [6, 0.8],
    clear: [0, 77],
    line: line(86.2, 47, { bend: 1 / 93 }),
  },
  {
    name: 'wings',
    front: 'M24 70H76L82 77L76 84H24L18 77Z',
    back: wings,
    shield: [11, 0.78],
    clear: [0, 70],
    line: line(77, 50),
  },
  {
    name: 'medal',
    front: 'M19 61H81Q81 66 86 68Q81 70 81 75H19Q19 70 14 68Q19 66 19 61Z',
    back: mirroredPolygon([31, 62], [49, 68], [39, 98], [32.5, 89], [21, 92]),
    shield: [1, 0.84],
    clear: [0, 61],
    line: line(68, 55),
  },
];

/** Carries the text of a design that has no banner. */
export const NAMEPLATE: Banner = {
  name: 'nameplate',
  front: 'M14 68H86A7.5 7.5 0 0 1 86 83H14A7.5 7.5 0 0 1 14 68Z',
  back: '',
  shield: [0, 1],
  clear: [0, 68],
  line: line(75.5, 74),
};
