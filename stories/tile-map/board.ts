import type { MapInput, MapModel } from '../../components/index.js';
import { GID, ISLAND_SHEET } from './island-art.js';
import { hills, speck } from './noise.js';
import { pixelSheet, type Shade } from './pixel-sheet.js';

export type Grid = Pick<MapModel, 'orientation' | 'tileWidth' | 'tileHeight'> &
  Partial<Pick<MapModel, 'staggerAxis' | 'hexSideLength'>>;

/** Top, speckle, edge, left side, right side, and how high the block stands. */
const BLOCKS = [
  ['#3c93dd', '#6ab8f0', '#3587d2', '#2566ad', '#1d5494', 3],
  ['#f3dda4', '#e3c689', '#fbeec6', '#cfa868', '#b58c52', 5],
  ['#69c154', '#8ed866', '#86d666', '#a9743f', '#875a30', 8],
  ['#aab2c2', '#cfd5e0', '#dfe4ec', '#767d92', '#5b6175', 14],
] as const;
const DEPTH = 14;

/** Land as a board of blocks in the shape of any grid's cells, with trees standing on it. */
export function board(grid: Grid, width: number, height: number): MapInput {
  const { tileWidth, tileHeight, hexSideLength = 0, staggerAxis } = grid;
  const onTop = (x: number, y: number) => {
    const [u, v] = [Math.abs((2 * x + 1) / tileWidth - 1), Math.abs((2 * y + 1) / tileHeight - 1)];
    const [flatX, flatY] =
      staggerAxis === 'x' ? [hexSideLength / tileWidth, 0] : [0, hexSideLength / tileHeight];
    return (
      Math.max(u, v, grid.orientation === 'orthogonal' ? 0 : u * (1 - flatY) + v * (1 - flatX)) <= 1
    );
  };
  const blocks = BLOCKS.map(([top, speckle, edge, left, right, rise]): Shade => (x, tall) => {
    const y = tall - (DEPTH - rise);
    if (onTop(x, y))
      return !onTop(x, y + 1) || !onTop(x + 1, y) ? edge : speck(x >> 1, y) < 0.05 ? speckle : top;
    for (let up = 1; up <= rise; up++)
      if (onTop(x, y - up)) return x < tileWidth / 2 ? left : right;
    return false;
  });

  const gids = Array.from({ length: width * height }, (_, at) => {
    const [x, y] = [at % width, Math.floor(at / width)];
    const fromCentre = Math.hypot((x + 0.5) / width - 0.5, (y + 0.5) / height - 0.5) * 2;
    const altitude = hills(x / width, y / height, 0.25, 4, 2) + 0.3 - 0.55 * fromCentre ** 2;
    const block = [0.36, 0.48, 0.84].filter((level) => altitude > level).length;
    const props = [GID.tree, GID.pine, GID.tree, GID.pine, GID.house, GID.bush];
    const hasProp = block === 2 && speck(x, y, 2) < 0.45;
    return [1 + block, hasProp ? 99 + props[Math.floor(speck(x, y, 3) * props.length)] : 0];
  });
  const standing = {
    tileWidth: 16,
    tileHeight: 16,
    offsetX: tileWidth / 2 - 8,
    offsetY: 3 - tileHeight / 2 - BLOCKS[2][5],
  };
  return {
    ...grid,
    width,
    height,
    tilesets: [
      { image: pixelSheet(tileWidth, tileHeight + DEPTH, blocks), tileHeight: tileHeight + DEPTH },
      { image: ISLAND_SHEET, firstGid: 100, ...standing },
    ],
    layers: [
      { name: 'Ground', data: gids.map(([block]) => block) },
      { name: 'Props', data: gids.map(([, prop]) => prop) },
    ],
  };
}
