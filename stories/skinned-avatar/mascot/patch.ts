import { vec3 } from 'gl-matrix';
import { flipped, toRight, type Point, type Skin } from './skeleton.js';

/** Linear RGB. */
export type Colour = [red: number, green: number, blue: number];
export type Surface = (u: number, v: number) => Point;
export type Finish = 'matte' | 'gloss' | 'glint';

/** A grid over the unit square. Colours meet crisply because patches share no vertices. */
export interface Patch {
  cells: [u: number, v: number];
  at: Surface;
  /** The surface's own, unless given. */
  normal?: Surface;
  colour: Colour | ((u: number, v: number) => Colour);
  skin: (point: Point) => Skin;
  finish?: Finish;
}

export const tint = (from: Colour, to: Colour, share: number) =>
  vec3.lerp([0, 0, 0], from, to, share) as Colour;

export function normalOf(at: Surface, u: number, v: number): Point {
  const step = 1e-4;
  // A pole has no tangent, so look just beside it.
  const inside = v + (0.5 - v) * 20 * step;
  const here = at(u, inside);
  const across = at(u + step, inside);
  const along = at(u, inside + step);
  vec3.cross(here, vec3.sub(across, across, here), vec3.sub(along, along, here));
  return vec3.normalize(here, here) as Point;
}

/** The right-hand twin of a patch on the left. */
export function mirrored({ at, normal, colour, skin, ...rest }: Patch): Patch {
  return {
    ...rest,
    at: (u, v) => flipped(at(1 - u, v)),
    normal: normal && ((u, v) => flipped(normal(1 - u, v))),
    colour: typeof colour === 'function' ? (u, v) => colour(1 - u, v) : colour,
    skin: (point) => skin(flipped(point)).map(([joint, weight]) => [toRight(joint), weight]),
  };
}

export const paired = (left: Patch[]) => [...left, ...left.map(mirrored)];

/** Samples patches into one indexed triangle list. */
export function tessellate(patches: Patch[], detail: number) {
  const vertices: { patch: Patch; u: number; v: number; position: Point; normal: Point }[] = [];
  const indices: number[] = [];
  for (const patch of patches) {
    const [columns, rows] = patch.cells.map((count) => Math.ceil(count * detail));
    for (let row = 0; row <= rows; row++) {
      for (let column = 0; column <= columns; column++) {
        const [u, v, a] = [column / columns, row / rows, vertices.length];
        const normal = patch.normal?.(u, v) ?? normalOf(patch.at, u, v);
        vertices.push({ patch, u, v, position: patch.at(u, v), normal });
        const b = a + columns + 1;
        if (row < rows && column < columns) indices.push(a, a + 1, b + 1, a, b + 1, b);
      }
    }
  }
  return { vertices, indices };
}
