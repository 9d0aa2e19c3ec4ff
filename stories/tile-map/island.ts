import type { MapInput } from '../../components/index.js';
import { GID, ISLAND_SHEET } from './island-art.js';
import { blend, hills, speck } from './noise.js';

/** What stands at a cell's corner: each level includes those below it. */
export const GROUND = { sea: 0, shallows: 1, sand: 2, grass: 3 };
export const TERRAIN_LAYERS = ['Shallows', 'Sand', 'Grass'] as const;

/** Ground levels at the corners of cells, from which the terrain's tiles follow. */
export class Terrain {
  readonly levels: Uint8Array;

  constructor(
    readonly width: number,
    readonly height: number,
  ) {
    this.levels = new Uint8Array((width + 1) * (height + 1));
  }

  /** Which corners of a cell have at least this level, as four bits. */
  corners(x: number, y: number, level: number): number {
    const { levels } = this;
    const [top, bottom] = [y * (this.width + 1) + x, (y + 1) * (this.width + 1) + x];
    return (
      +(levels[top] >= level) |
      (+(levels[top + 1] >= level) << 1) |
      (+(levels[bottom] >= level) << 2) |
      (+(levels[bottom + 1] >= level) << 3)
    );
  }

  /** The gid for a cell of the terrain layer that shows this level. */
  tile(x: number, y: number, level: number): number {
    const corners = this.corners(x, y, level);
    if (level === GROUND.grass && corners === 15)
      return GID.meadow + Math.floor(speck(x, y) ** 2 * 4);
    return corners && GID.shallows + (level - 1) * 16 + corners;
  }
}

/** Samples a slow function every few cells, and blends between the samples. */
function coarse(
  width: number,
  height: number,
  step: number,
  sample: (x: number, y: number) => number,
) {
  const columns = Math.floor(width / step) + 2;
  const values = new Float32Array(columns * (Math.floor(height / step) + 2));
  for (let at = 0; at < values.length; at++)
    values[at] = sample((at % columns) * step, Math.floor(at / columns) * step);
  return (x: number, y: number) => {
    const [u, v] = [x / step, y / step];
    const at = (v | 0) * columns + (u | 0);
    return blend(
      values[at],
      values[at + 1],
      values[at + columns],
      values[at + columns + 1],
      u - (u | 0),
      v - (v | 0),
    );
  };
}

function prop(x: number, y: number, forest: number): number {
  const roll = speck(x, y, 9);
  if (forest > 0.55 && roll < 0.8) return forest > 0.64 ? GID.pine : GID.tree;
  if (roll > 0.13) return 0;
  return roll < 0.012
    ? GID.house
    : [GID.flowers, GID.flowers + 1, GID.bush, GID.rock, GID.tree][Math.floor(speck(x, y, 5) * 5)];
}

/** Islands in an animated sea: four layers of terrain and one of things that stand on it. */
export function island(
  width: number,
  height: number,
  seed: number,
): { map: MapInput; terrain: Terrain } {
  const large = width > 256;
  const [step, size] = large ? [8, width / 7] : [1, 11];
  const altitude = coarse(width, height, step, (x, y) => {
    const fromCentre = Math.hypot(x / width - 0.5, y / height - 0.5) * 2;
    return (
      hills(x, y, size, seed, large ? 7 : 3) +
      (large ? 0.1 : 0.22) -
      (large ? 0.25 : 0.4) * fromCentre ** 2.5 -
      Math.max(0, fromCentre - 0.7) ** 2 * 3
    );
  });
  const forest = coarse(width, height, step, (x, y) => hills(x, y, large ? 120 : 7, seed + 20));
  const [shallows, sand, grass] = large ? [0.47, 0.5, 0.507] : [0.33, 0.43, 0.51];

  const terrain = new Terrain(width, height);
  for (let y = 0, at = 0; y <= height; y++) {
    for (let x = 0; x <= width; x++) {
      const here = altitude(x, y);
      terrain.levels[at++] = +(here > shallows) + +(here > sand) + +(here > grass);
    }
  }
  const layer = (name: string, gidAt: (x: number, y: number) => number) => {
    const data = new Uint32Array(width * height);
    for (let y = 0, at = 0; y < height; y++)
      for (let x = 0; x < width; x++) data[at++] = gidAt(x, y);
    return { name, data };
  };
  const waves = [0, 1, 2, 3].map((id) => ({
    id,
    animation: [0, 1, 2, 3].map((frame) => ({ id: (id + frame) % 4, duration: 0.35 })),
  }));
  const map = {
    width,
    height,
    tileWidth: 16,
    tileHeight: 16,
    backgroundColor: '#2f7fd0',
    tilesets: [{ image: ISLAND_SHEET, tiles: waves }],
    layers: [
      layer('Sea', (x, y) => GID.sea + Math.min(Math.floor(speck(x, y) * 10), 4)),
      ...TERRAIN_LAYERS.map((name, at) => layer(name, (x, y) => terrain.tile(x, y, at + 1))),
      layer('Props', (x, y) =>
        terrain.corners(x, y, GROUND.grass) === 15 ? prop(x, y, forest(x, y)) : 0,
      ),
      { name: 'Actors', objects: [] },
    ],
  };
  return { map, terrain };
}
