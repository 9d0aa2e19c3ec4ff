import { point, polar, repeat } from './path-builders.js';

export interface Shield {
  name: string;
  /** Empty while a registered file is loading. */
  path: string;
  /** The circle on the centre line that the symbol fills. */
  seat: readonly [y: number, radius: number];
}

/** Append only: codes store positions in this list. */
export const SHIELDS: readonly Shield[] = [
  {
    name: 'classic',
    path: 'M50 2C60 9 74 12 90 12V46C90 72 73 88 50 98C27 88 10 72 10 46V12C26 12 40 9 50 2Z',
    seat: [48, 27.5],
  },
  { name: 'heater', path: 'M10 4H90V42C90 70 73 87 50 98C27 87 10 70 10 42Z', seat: [44, 27.5] },
  { name: 'iberian', path: 'M11 3H89V58A39 39 0 0 1 11 58Z', seat: [47, 28.5] },
  {
    name: 'french',
    path: 'M11 3H89V74Q89 88 75 88H66Q55 88 50 98Q45 88 34 88H25Q11 88 11 74Z',
    seat: [46, 28.5],
  },
  {
    name: 'swiss',
    path: 'M50 2Q69 17 91 6C95 50 84 81 50 98C16 81 5 50 9 6Q31 17 50 2Z',
    seat: [48, 27],
  },
  {
    name: 'english',
    path: 'M16 3H84L95 15Q87 21 87 33V56C87 78 67 86 50 98C33 86 13 78 13 56V33Q13 21 5 15Z',
    seat: [45, 27],
  },
  { name: 'round', path: 'M3 50A47 47 0 0 1 97 50A47 47 0 0 1 3 50Z', seat: [50, 30.5] },
  { name: 'oval', path: 'M11 50A39 48 0 0 1 89 50A39 48 0 0 1 11 50Z', seat: [50, 26.5] },
  {
    name: 'diamond',
    path: 'M50 2Q77 22 97 50Q77 78 50 98Q23 78 3 50Q23 22 50 2Z',
    seat: [50, 25.5],
  },
  { name: 'hexagon', path: 'M50 2L92 26V74L50 98L8 74V26Z', seat: [50, 29] },
  { name: 'octagon', path: 'M31 4H69L96 31V69L69 96H31L4 69V31Z', seat: [50, 30.5] },
  { name: 'pennant', path: 'M12 3H88V72L50 98L12 72Z', seat: [44, 27.5] },
  {
    name: 'kite',
    path: 'M50 2C74 2 88 14 88 35C88 60 70 82 50 98C30 82 12 60 12 35C12 14 26 2 50 2Z',
    seat: [42, 26],
  },
  {
    name: 'badge',
    path: 'M50 2Q64 13 80 5L93 19C84 30 85 39 89 52C96 80 66 86 50 98C34 86 4 80 11 52C15 39 16 30 7 19L20 5Q36 13 50 2Z',
    seat: [50, 27],
  },
  {
    name: 'tudor',
    path: 'M22 4Q50 0 78 4Q79 17 91 18V52C91 77 70 91 50 98C30 91 9 77 9 52V18Q21 17 22 4Z',
    seat: [47, 28.5],
  },
  { name: 'gonfalon', path: 'M12 3H88V92L69 85L50 98L31 85L12 92Z', seat: [44, 28] },
  {
    name: 'tile',
    path: 'M27 5H73Q95 5 95 27V73Q95 95 73 95H27Q5 95 5 73V27Q5 5 27 5Z',
    seat: [50, 31],
  },
  {
    name: 'plectrum',
    path: 'M4 13Q50 -6 96 13C95 50 79 80 50 98C21 80 5 50 4 13Z',
    seat: [41, 26.5],
  },
  {
    name: 'fortress',
    path: 'M10 3H29V12H40V3H60V12H71V3H90V50C90 74 72 89 50 98C28 89 10 74 10 50Z',
    seat: [50, 27],
  },
  {
    name: 'rosette',
    path: `M${point(polar(43.5, 11.25))}${repeat(16, (lobe) => `A10.5 10.5 0 0 1 ${point(polar(43.5, 33.75 + lobe * 22.5))}`)}Z`,
    seat: [50, 29],
  },
  { name: 'arena', path: 'M50 2L94 16L86 70L50 98L14 70L6 16Z', seat: [46, 27.5] },
];
