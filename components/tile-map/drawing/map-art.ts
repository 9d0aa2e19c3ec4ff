import type { Picture, TileShape } from '../../../renderer/batches/tiles/scene.js';
import { OnedrawError, quote } from '../../base/onedraw-error.js';
import {
  MAP_LIMITS,
  type MapImage,
  type MapModel,
  type Rectangle,
  type Tileset,
} from '../model/map-model.js';
import { flatten } from '../state/layer-tree.js';
import type { MapImages } from './map-images.js';

export interface Tile extends TileShape {
  tileset?: Tileset;
}

/** A map's pictures. */
export interface MapArt {
  /** By gid. The pictures of image layers follow the last tile. */
  tiles: (Tile | undefined)[];
  /** For each image layer's index in the flat list, its picture's place in `tiles`. */
  images: Map<number, number>;
  /** For each animated gid, its frames' gids and when each ends, in milliseconds. */
  animations: Map<number, { gid: number; end: number }[]>;
}

/** A rectangle of an image. Any part of it that is past the image's edge is transparent. */
function cut(pixels: ImageData, crop?: Rectangle): Picture | undefined {
  if (!crop) return { pixels, x: 0, y: 0, width: pixels.width, height: pixels.height };
  const [x, y] = [crop.x, crop.y].map((start) => Math.max(0, Math.round(start)));
  const [width, height] = [
    Math.min(Math.round(crop.width), pixels.width),
    Math.min(Math.round(crop.height), pixels.height),
  ];
  const [across, down] = [Math.min(width, pixels.width - x), Math.min(height, pixels.height - y)];
  if (across <= 0 || down <= 0) return undefined;
  if (across === width && down === height) return { pixels, x, y, width, height };
  const padded = new ImageData(width, height);
  for (let row = 0; row < down; row++) {
    const start = ((y + row) * pixels.width + x) * 4;
    padded.data.set(pixels.data.subarray(start, start + across * 4), row * width * 4);
  }
  return cut(padded);
}

/** How a tile's picture lies in a box whose bottom left corner is at 0, 0. */
export function fitPicture(
  picture: Picture,
  tileset: Tileset | undefined,
  boxWidth: number,
  boxHeight: number,
): Tile {
  let [scaleX, scaleY] = [boxWidth / picture.width, boxHeight / picture.height];
  if (tileset?.fillMode === 'preserve-aspect-fit') scaleX = scaleY = Math.min(scaleX, scaleY);
  return {
    picture,
    tileset,
    width: picture.width * scaleX,
    height: picture.height * scaleY,
    centreX: boxWidth / 2 + (tileset?.offsetX ?? 0) * scaleX,
    centreY: -boxHeight / 2 + (tileset?.offsetY ?? 0) * scaleY,
    swapShift: (boxHeight - boxWidth) / 2,
  };
}

function sheetPictures(
  pixels: ImageData,
  { name, firstGid, tileWidth: width, tileHeight: height, margin, spacing }: Tileset,
): Picture[] {
  const count = (length: number, side: number) =>
    Math.max(0, Math.floor((length - margin + spacing) / (side + spacing)));
  const [columns, rows] = [count(pixels.width, width), count(pixels.height, height)];
  if (firstGid + columns * rows > MAP_LIMITS.gid) {
    const message = `Tileset ${quote(name)} has ${columns * rows} tiles, which takes gids past ${MAP_LIMITS.gid}. Check its tile size.`;
    throw new OnedrawError('too-large', message);
  }
  return Array.from({ length: columns * rows }, (_, id) => {
    const [x, y] = [
      (id % columns) * (width + spacing),
      Math.floor(id / columns) * (height + spacing),
    ];
    return { pixels, x: margin + x, y: margin + y, width, height };
  });
}

/** A tileset's sheet is needed. A single tile's or an image layer's picture is only missed. */
export async function loadArt(
  map: MapModel,
  images: MapImages,
  warn: (problem: OnedrawError) => void,
): Promise<MapArt> {
  const optional = async (image: MapImage | undefined, crop?: Rectangle) => {
    try {
      return image && cut(await images.get(image), crop);
    } catch (problem) {
      if (!(problem instanceof OnedrawError) || problem.code === 'too-large') throw problem;
      warn(problem);
      return undefined;
    }
  };
  const picturesOf = async (tileset: Tileset) => {
    const [sheet, own] = await Promise.all([
      tileset.image && images.get(tileset.image),
      Promise.all(tileset.tiles.map(({ image, crop }) => optional(image, crop))),
    ]);
    const pictures = sheet ? sheetPictures(sheet, tileset) : [];
    own.forEach((picture, at) => picture && (pictures[tileset.tiles[at].id] = picture));
    return pictures;
  };
  const [sets, backdrops] = await Promise.all([
    Promise.all(map.tilesets.map(picturesOf)),
    Promise.all(
      flatten(map.layers).map(async ({ layer }) =>
        layer.type === 'image' ? optional(layer.image, layer.crop) : undefined,
      ),
    ),
  ]);

  const art: MapArt = { tiles: [undefined], images: new Map(), animations: new Map() };
  map.tilesets.forEach((tileset, at) => {
    // A sheet that has grown since the map was saved doesn't take over the next tileset's gids.
    const end = map.tilesets[at + 1]?.firstGid ?? Infinity;
    sets[at].forEach((picture, id) => {
      const { width, height } =
        tileset.renderSize === 'grid' ? { width: map.tileWidth, height: map.tileHeight } : picture;
      if (tileset.firstGid + id < end)
        art.tiles[tileset.firstGid + id] = fitPicture(picture, tileset, width, height);
    });
    for (const { id, animation } of tileset.tiles) {
      if (!animation?.length || !art.tiles[tileset.firstGid + id]) continue;
      let end = 0;
      // As in Tiled, a frame with no duration is where the animation stops.
      const frames = animation.map((frame) => ({
        gid: tileset.firstGid + frame.id,
        end: (end += frame.duration * 1000 || Infinity),
      }));
      art.animations.set(tileset.firstGid + id, frames);
    }
  });
  backdrops.forEach((picture, layer) => {
    if (picture) art.images.set(layer, art.tiles.push(fitPicture(picture, undefined, 0, 0)) - 1);
  });
  return art;
}
