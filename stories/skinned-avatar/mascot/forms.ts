import { mix, spline, TURN } from './curves.js';
import { normalOf, type Colour, type Patch, type Surface } from './patch.js';
import type { Point } from './skeleton.js';

/** A point of a profile. A colour starts a band there. */
type Ring = [along: number, radius: number, colour?: Colour];
/** Places a point of a form whose axis is y. */
type Place = (x: number, along: number, z: number) => Point;
export type Flat = [x: number, y: number];
export type Outline = (u: number, v: number) => Flat;

/** A turned surface: u goes round from the front, and v counts the profile's rings. */
export function turned(profile: Ring[], place: Place): Surface {
  const alongs = profile.map(([along]) => along);
  const radii = profile.map(([, radius]) => radius);
  // Reflecting the profile through a pole rounds it off.
  const padded = (values: number[], sign: number) => [
    radii[0] ? values[0] : sign * values[1],
    ...values,
    radii.at(-1) ? values.at(-1)! : sign * values.at(-2)!,
  ];
  const [ys, rs] = [padded(alongs, 1), padded(radii, -1)];
  return (u, v) => {
    const radius = spline(rs, v + 1);
    return place(radius * Math.sin(u * TURN), spline(ys, v + 1), radius * Math.cos(u * TURN));
  };
}

/** A turned form, as one patch for each band of colour. `cells` is round it, and per ring. */
export function lathe(
  style: Pick<Patch, 'cells' | 'skin' | 'finish'>,
  place: Place,
  profile: Ring[],
): Patch[] {
  const surface = turned(profile, place);
  const starts = profile.flatMap(([, , colour], ring) => (colour ? [{ ring, colour }] : []));
  return starts.map(({ ring, colour }, i) => {
    const end = starts[i + 1]?.ring ?? profile.length - 1;
    return {
      ...style,
      cells: [style.cells[0], style.cells[1] * (end - ring)],
      at: (u, v) => surface(u, mix(ring, end, v)),
      colour,
    };
  });
}

/** An ellipsoid. */
export const blob =
  ([x, y, z]: Point, [width, height, depth]: Point): Surface =>
  (u, v) => {
    const ring = Math.sin(v * Math.PI);
    return [
      x + width * ring * Math.sin(u * TURN),
      y - height * Math.cos(v * Math.PI),
      z + depth * ring * Math.cos(u * TURN),
    ];
  };

/** Lays a flat shape on a surface, shaded like it even where the shape has no area. */
export const decal = (surface: Surface, shape: Outline): Pick<Patch, 'at' | 'normal'> => ({
  at: (u, v) => surface(...shape(u, v)),
  normal: (u, v) => normalOf(surface, ...shape(u, v)),
});

/** A filled ellipse: u goes round from the right, and v from the rim to the centre. */
export const oval =
  (x: number, y: number, width: number, height = width): Outline =>
  (u, v) => [x + (1 - v) * width * Math.cos(u * TURN), y + (1 - v) * height * Math.sin(u * TURN)];

/** A line with round ends, `reach` to either side of a path. */
export const stroke =
  (reach: number, path: (t: number) => Flat): Outline =>
  (u, v) => {
    const t = (1 - Math.cos(u * Math.PI)) / 2;
    const [[x, y], [nextX, nextY]] = [path(t), path(t + 1e-3)];
    const heading = Math.atan2(nextY - y, nextX - x);
    const side = (2 * v - 1) * reach * Math.sqrt(1 - (2 * t - 1) ** 6);
    return [x - side * Math.sin(heading), y + side * Math.cos(heading)];
  };
