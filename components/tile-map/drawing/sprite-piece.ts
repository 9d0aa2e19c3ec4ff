import type { Piece } from '../../../renderer/batches/tiles/scene.js';
import { PIECE, PIECE_FLAG } from '../../../shaders/tile-layout.js';
import type { Point } from '../../base/view.js';
import {
  FLIP,
  GID_MASK,
  type ImageLayer,
  type LooseTile,
  type MapObject,
} from '../model/map-model.js';
import type { Lattice } from '../state/lattice.js';
import type { Look } from './grid-piece.js';
import { fitPicture, type Tile } from './map-art.js';

const ENDLESS = 1e12;

interface Placement {
  /** The gid, with its flip bits. */
  gid: number;
  /** The point that it turns about, and its centre from there before turning. */
  pivot: Point;
  centre: Point;
  width: number;
  height: number;
  degrees?: number;
  opacity?: number;
}

function spritePiece(
  { gid, pivot, centre, width, height, degrees = 0, opacity = 1 }: Placement,
  { place, tint }: Look,
): Piece {
  const angle = (degrees * Math.PI) / 180;
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)].map((value) =>
    Math.abs(value) < 1e-12 ? 0 : value,
  );
  const turn = (x: number, y: number) => ({ x: x * cos - y * sin, y: x * sin + y * cos });
  const [flipX, flipY] = [gid & FLIP.HORIZONTAL ? -1 : 1, gid & FLIP.VERTICAL ? -1 : 1];
  // The picture's own x and y axes, in the world.
  const [across, down] =
    gid & FLIP.DIAGONAL
      ? [turn(0, width * flipY), turn(height * flipX, 0)]
      : [turn(width * flipX, 0), turn(0, height * flipY)];
  const middle = turn(centre.x, centre.y);
  const [x, y] = [pivot.x + middle.x, pivot.y + middle.y];
  const [halfX, halfY] = [
    Math.abs(across.x) + Math.abs(down.x),
    Math.abs(across.y) + Math.abs(down.y),
  ].map((span) => span / 2);
  const area = across.x * down.y - down.x * across.y;
  return {
    bounds: [x - halfX, y - halfY, x + halfX, y + halfY],
    place,
    tint:
      opacity === 1
        ? tint
        : [tint[0] * opacity, tint[1] * opacity, tint[2] * opacity, tint[3] * opacity],
    what: [PIECE.SPRITE, gid & GID_MASK, 0, 0],
    shape: [down.y / area, -across.y / area, -down.x / area, across.x / area],
    reach: [x - (across.x + down.x) / 2, y - (across.y + down.y) / 2, 0, 0],
    box: [0, 0, 0, 0],
  };
}

export function loosePiece(
  { gid, x, y, opacity }: LooseTile,
  { width, height }: Tile,
  look: Look,
): Piece {
  return spritePiece(
    { gid, pivot: { x, y }, centre: { x: width / 2, y: height / 2 }, width, height, opacity },
    look,
  );
}

export function objectPiece(
  object: MapObject,
  { picture, tileset }: Tile,
  lattice: Lattice,
  look: Look,
): Piece {
  const { gid = 0, rotation: degrees, opacity } = object;
  const [boxWidth, boxHeight] = [object.width || picture.width, object.height || picture.height];
  const { width, height, centreX, centreY, swapShift } = fitPicture(
    picture,
    tileset,
    boxWidth,
    boxHeight,
  );
  const alignment =
    tileset?.objectAlignment ?? (lattice.map.orientation === 'isometric' ? 'bottom' : 'bottomleft');
  const fromLeft = alignment.endsWith('left') ? 0 : alignment.endsWith('right') ? 1 : 0.5;
  const fromBottom = alignment.startsWith('bottom') ? 0 : alignment.startsWith('top') ? 1 : 0.5;
  const shift = gid & FLIP.DIAGONAL ? swapShift : 0;
  const centre = {
    x: centreX + shift - fromLeft * boxWidth,
    y: centreY + shift + fromBottom * boxHeight,
  };
  const placement = {
    gid,
    pivot: lattice.project(object),
    centre,
    width,
    height,
    degrees,
    opacity,
  };
  const unflipped =
    gid > GID_MASK ? spritePiece({ ...placement, gid: gid & GID_MASK }, look) : undefined;
  return { ...spritePiece(placement, look), object: object.id, unflipped };
}

export function imagePiece(
  { scaleX, scaleY, repeatX, repeatY }: ImageLayer,
  gid: number,
  { picture }: Tile,
  look: Look,
): Piece {
  const [width, height] = [picture.width * scaleX, picture.height * scaleY];
  const piece = spritePiece(
    { gid, pivot: { x: 0, y: 0 }, centre: { x: width / 2, y: height / 2 }, width, height },
    look,
  );
  const [left, top, right, bottom] = piece.bounds;
  return {
    ...piece,
    bounds: [
      repeatX ? -ENDLESS : left,
      repeatY ? -ENDLESS : top,
      repeatX ? ENDLESS : right,
      repeatY ? ENDLESS : bottom,
    ],
    what: [
      PIECE.SPRITE,
      gid,
      0,
      (repeatX ? PIECE_FLAG.REPEAT_X : 0) | (repeatY ? PIECE_FLAG.REPEAT_Y : 0),
    ],
  };
}

/** Whether a sprite's rectangle holds a point of its layer. */
export function covers({ shape, reach }: Piece, { x, y }: Point): boolean {
  const [dx, dy] = [x - reach[0], y - reach[1]];
  return [shape[0] * dx + shape[2] * dy, shape[1] * dx + shape[3] * dy].every(
    (along) => along >= 0 && along < 1,
  );
}
