import { vec3 } from 'gl-matrix';
import { bump, eased, mix, ramp, TURN } from './curves.js';
import { blob, lathe, turned } from './forms.js';
import type { Palette } from './palette.js';
import { paired, tint, type Colour, type Patch, type Surface } from './patch.js';
import { chain, REST, rigid, type Point } from './skeleton.js';

export const onHead = rigid('head');
const POLE = Math.PI / 2;

/** The head by longitude from the nose and latitude, with cheeks puffed 0 to 1, grown by `lift`. */
export const skull =
  (puff: number, lift = 0): Surface =>
  (longitude, latitude) => {
    const aside = Math.abs(longitude);
    const ring = Math.max(Math.cos(latitude), 0) ** 0.78;
    const cheek = 0.1 * bump((aside - 1.3) / 1.3, (latitude + 0.38) / 0.95);
    const swell =
      ring * (1 + cheek + 0.24 * puff * bump((aside - 0.95) / 0.85, (latitude + 0.58) / 0.68));
    const muzzle =
      0.046 * bump(longitude / 0.6, (latitude + 0.22) / (latitude > -0.22 ? 0.42 : 0.9));
    return [
      (0.225 + lift) * swell * Math.sin(longitude),
      0.705 + (0.19 + lift) * Math.sin(latitude),
      (0.19 + lift) * swell * Math.cos(longitude) + muzzle,
    ];
  };

/** The latitude at which the pale muzzle and cheeks meet the coat. */
const maskEdge = (longitude: number) =>
  eased(Math.abs(longitude), [0, -0.11], [0.42, -0.24], [1.25, -0.06], [2.7, -1.1]);

/** The skin of the head, with most of its vertices at the front. */
export function coat({ fur, markings }: Palette, puff: number): Patch[] {
  const surface = skull(puff);
  const half = (
    colour: Colour,
    rows: number,
    latitude: (edge: number, v: number) => number,
  ): Patch => ({
    cells: [48, rows],
    at: (u, v) => {
      const longitude = Math.PI * mix(2 * u - 1, (2 * u - 1) ** 3, 0.55);
      return surface(longitude, latitude(maskEdge(longitude), v));
    },
    colour,
    skin: onHead,
  });
  return [
    half(markings, 11, (edge, v) => mix(-POLE, edge, v)),
    half(fur, 14, (edge, v) => mix(edge, POLE, v * (0.6 + 0.4 * v))),
  ];
}

/** Stands a form on `root`, leaning to its left by `lean` radians. */
const leaning = (root: Point, lean: number, point: Point) =>
  vec3.add(point, vec3.rotateZ(point, point, [0, 0, 0], -lean), root) as Point;

function ear({ fur, paws, markings, pink }: Palette): Patch[] {
  // A dish that faces forwards, pinched to a point at the top.
  const dish = turned(
    [
      [-0.058, 0],
      [-0.042, 0.62],
      [0, 1],
      [0.026, 0.9],
      [0.028, 0.7],
      [0.008, 0.45],
      [0, 0],
    ],
    (x, depth, down) => {
      const up = -down;
      return leaning(REST.leftEar, 0.46, [
        0.094 * x * (1 - 0.58 * up * ramp(-1, 1, up)),
        0.045 + 0.15 * up,
        depth * (1 - 0.4 * up),
      ]);
    },
  );
  const skin = chain([0.45, 0.89, 0], 0.05, 'head', 'leftEar', 'leftEarTip');
  const outer: Surface = (u, v) => dish(u, 4 * v);
  return [
    {
      cells: [24, 8],
      at: outer,
      skin,
      colour: (u, v) => tint(fur, paws, ramp(0.9, 0.98, outer(u, v)[1])),
    },
    {
      cells: [24, 3],
      at: (u, v) => dish(u, 4 + 2 * v),
      skin,
      colour: (_, v) => tint(markings, pink, ramp(0, 0.8, v)),
    },
  ];
}

const tuft = (colour: Colour, root: Point, lean: number, size: number, curl: number) =>
  lathe(
    { cells: [10, 2], skin: onHead },
    (x, y, z) => leaning(root, lean, [size * (x + curl * y * y), size * y, 0.8 * size * z]),
    [
      [0, 0.36, colour],
      [0.4, 0.34],
      [0.84, 0.15],
      [1, 0],
    ],
  );

/** The parts of the head that no expression moves. */
export function headTrimmings(palette: Palette): Patch[] {
  const { fur, markings, ink } = palette;
  const [, y, z] = skull(0)(0, -0.14);
  const nose = blob([0, 0, 0], [0.026, 0.018, 0.018]);
  return [
    ...paired([
      ...ear(palette),
      ...tuft(markings, [0.2, 0.66, 0.035], TURN * 0.28, 0.088, -0.25),
      ...tuft(markings, [0.19, 0.628, 0.035], TURN * 0.34, 0.08, -0.25),
    ]),
    ...tuft(fur, [0, 0.87, 0.05], -0.1, 0.085, 0.4),
    ...tuft(fur, [-0.02, 0.868, 0.055], -0.75, 0.065, 0.3),
    {
      cells: [14, 8],
      at: (u, v) => {
        const [across, up, out] = nose(u, v);
        return [across * (1 + 20 * up), y + up, z + out];
      },
      colour: ink,
      skin: onHead,
      finish: 'gloss',
    },
  ];
}
