import type { Figure } from '../../../renderer/batches/emblem/artwork.js';
import { CLOTH } from '../../../shaders/cloth-layout.js';
import { bakeShapes } from '../../base/blendshapes/bake-shapes.js';
import type { ShapeLibrary } from '../../base/blendshapes/shape-library.js';
import { pointsAlong } from '../design/curves.js';

/** What a shape does at `u`, from -1 at the box's left to 1 at its right: x, y, and the light it catches. */
const SHAPES: Record<string, (u: number) => [x: number, y: number, light: number]> = {
  arch: (u) => [-2 * u ** 3, 15 * u * u - 7, -0.12 * u],
  droop: (u) => [-4 * u ** 3, 6 - 14 * u * u, 0.13 * Math.sin(u * 9)],
  furl: (u) => [-40 * u, 1.1 * Math.sin(u * 4 * Math.PI), 0.34 * Math.cos(u * 4 * Math.PI) - 0.08],
};

/** Room round the outlines for their soft edges, in box units. */
const MARGIN = 3;

export interface BannerCloth {
  /** The heights between which the mesh lies. */
  band: readonly [top: number, bottom: number];
  shapes: ShapeLibrary;
}

function weave(layers: readonly Float32Array[]): BannerCloth {
  const { xs, ys } = pointsAlong(Float32Array.from(layers.flatMap((curves) => [...curves])), 2);
  const span = (rise: (u: number) => number) => {
    const heights = ys.map((y, at) => y + rise(xs[at] / 50 - 1));
    return [Math.min(...heights, 100), Math.max(...heights, 0)];
  };
  const [top, bottom] = span(() => 0);
  const band = [Math.max(top - MARGIN, 0), Math.min(bottom + MARGIN, 100)] as const;

  const shapes = Object.entries(SHAPES).map(([name, shape]) => {
    // A banner near the top or the bottom of the box moves as a whole, to stay inside it.
    const [highest, lowest] = span((u) => shape(u)[1]);
    const shift =
      Math.max(Math.min(top, 1) - highest, 0) + Math.min(Math.max(bottom, 99) - lowest, 0);
    const at = (vertex: number) => shape(((vertex % CLOTH.COLUMNS) / (CLOTH.COLUMNS - 1)) * 2 - 1);
    const position = (vertex: number) => [at(vertex)[0], at(vertex)[1] + shift, 0] as const;
    return [
      name,
      { position, normal: (vertex: number) => [at(vertex)[2], 0, 0] as const },
    ] as const;
  });
  return { band, shapes: bakeShapes(CLOTH.COLUMNS * 2, 100, Object.fromEntries(shapes)) };
}

const woven = new WeakMap<object, BannerCloth>();

export function clothOf(banner: Figure | undefined): BannerCloth {
  const cloth = woven.get(banner ?? SHAPES) ?? weave(banner?.layers ?? []);
  woven.set(banner ?? SHAPES, cloth);
  return cloth;
}
