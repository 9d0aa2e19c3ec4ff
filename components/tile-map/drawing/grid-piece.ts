import type { Piece } from '../../../renderer/batches/tiles/scene.js';
import { PIECE, PIECE_FLAG } from '../../../shaders/tile-layout.js';
import { FLIP, type TileLayer } from '../model/map-model.js';
import type { Usage } from '../state/grids.js';
import type { Lattice } from '../state/lattice.js';
import type { MapArt } from './map-art.js';

/** A pixel looks at no more cells than this each way. Tiles that reach further are cut off. */
export const MAX_REACH = 64;

export type Look = Pick<Piece, 'place' | 'tint'>;

/** The box that a layer's tiles can cover, from their cell's top left corner, and if they just fill it. */
function reachOf(
  { gids, flips }: Usage,
  art: MapArt,
  { cellWidth, cellHeight, flags, map }: Lattice,
) {
  const hexagonal = (flags & PIECE_FLAG.HEXAGONAL) !== 0;
  const turned = (flips & (hexagonal ? FLIP.DIAGONAL | FLIP.TURN_120 : FLIP.DIAGONAL)) !== 0;
  const box = [Infinity, Infinity, -Infinity, -Infinity];
  let fills = map.orientation === 'orthogonal' && !(turned && cellWidth !== cellHeight);
  const cover = (x: number, y: number, width: number, height: number) => {
    [box[0], box[1]] = [Math.min(box[0], x - width / 2), Math.min(box[1], y - height / 2)];
    [box[2], box[3]] = [Math.max(box[2], x + width / 2), Math.max(box[3], y + height / 2)];
  };
  const isCellSized = (size?: { width: number; height: number }) =>
    !size || (size.width === cellWidth && size.height === cellHeight);
  for (const gid of gids) {
    const tile = art.tiles[gid];
    if (!tile?.tileset) continue;
    const { width, height, centreX: x, swapShift } = tile;
    const y = tile.centreY + cellHeight;
    cover(x, y, width, height);
    if (turned && hexagonal) cover(x, y, Math.hypot(width, height), Math.hypot(width, height));
    else if (turned) cover(x + swapShift, y + swapShift, height, width);
    const frames = art.animations.get(gid)?.map((frame) => art.tiles[frame.gid]?.picture) ?? [];
    fills &&=
      x === cellWidth / 2 &&
      y === cellHeight / 2 &&
      [tile, tile.picture, ...frames].every(isCellSized);
  }
  return { box, fills };
}

/** The piece for a tile layer, if it has anything to show, and whether it had to be cut off. */
export function gridPiece(
  layer: TileLayer,
  grid: number,
  usage: Usage,
  art: MapArt,
  lattice: Lattice,
  { place, tint }: Look,
) {
  const { box, fills } = reachOf(usage, art, lattice);
  if (box[0] === Infinity) return undefined;
  const { stepX, stepY, shift, cellWidth, cellHeight, originX, originY, flags } = lattice;
  const [left, bottom] = [box[0], box[3]];
  const [top, right] = [
    Math.max(box[1], bottom - MAX_REACH * stepY),
    Math.min(box[2], left + MAX_REACH * stepX),
  ];
  const area = lattice.bounds(layer);
  const [x, y] = [area.x - originX, area.y - originY];
  const piece: Piece = {
    bounds: [
      x + left,
      y + top,
      x + area.width - cellWidth + right,
      y + area.height - cellHeight + bottom,
    ],
    place: [place[0] + originX, place[1] + originY, place[2], place[3]],
    tint,
    what: [fills ? PIECE.CELLS : PIECE.LATTICE, grid, 1, flags],
    shape: [stepX, stepY, shift, cellHeight],
    reach: [left, top, right, bottom],
    box: [layer.x, layer.y, layer.width, layer.height],
  };
  return { piece, cutOff: top > box[1] || right < box[2] };
}

/** One piece for two layers that lie exactly on each other, so that the upper can hide the lower. */
export function merged(lower: Piece | undefined, upper: Piece): Piece | undefined {
  if (lower?.what[0] !== PIECE.CELLS || upper.what[0] !== PIECE.CELLS) return undefined;
  const [kind, first, count, flags] = lower.what;
  const alike = (['place', 'tint', 'shape', 'box'] as const).every((key) =>
    lower[key].every((value, at) => value === upper[key][at]),
  );
  return alike && first + count === upper.what[1]
    ? { ...lower, what: [kind, first, count + 1, flags] }
    : undefined;
}
