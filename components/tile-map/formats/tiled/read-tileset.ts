import { Fields, isRecord } from '../../model/fields.js';
import type { TileInput, TilesetInput } from '../../model/map-input.js';
import type { Alignment } from '../../model/map-model.js';
import type { Reading } from '../reading.js';
import { modelled, readAnnotations, readClass, readImage } from './read-common.js';
import { readObject } from './read-object.js';

const KNOWN = modelled(
  `name firstgid source image transparentcolor tilewidth tileheight margin spacing tileoffset
  tilerendersize fillmode objectalignment tiles tileproperties tilepropertytypes`,
);
const KNOWN_IN_TILE = modelled('id image transparentcolor x y width height animation objectgroup');

/** Before Tiled 1.2, tiles, their properties and those properties' types were keyed by id. */
function tilesOf(tileset: Fields): Fields[] {
  if (!isRecord(tileset.raw.tiles) && !tileset.has('tileproperties'))
    return tileset.children('tiles');
  const [tiles, values, types] = ['tiles', 'tileproperties', 'tilepropertytypes'].map((key) =>
    tileset.child(key),
  );
  return Object.keys({ ...tiles.raw, ...values.raw }).map((id) => {
    const { raw, path } = tiles.child(id);
    const old = { properties: values.raw[id], propertytypes: types.raw[id] };
    return new Fields({ ...old, ...raw, id: Number(id) }, path);
  });
}

function readTile(from: Fields, file: string, reading: Reading): TileInput {
  const tile: TileInput = {
    ...readAnnotations(from, KNOWN_IN_TILE, file),
    class: readClass(from),
    id: from.integer('id'),
    image: readImage(from, file, reading),
    animation: from.children('animation').map((frame) => ({
      id: frame.integer('tileid'),
      duration: frame.number('duration', 0) / 1000,
    })),
  };
  if (tile.image && ['x', 'y', 'width', 'height'].some((key) => from.raw[key])) {
    const size = (key: string) => from.number(key, from.raw[`image${key}`] as number | undefined);
    const [x, y] = [from.number('x', 0), from.number('y', 0)];
    tile.crop = { x, y, width: size('width'), height: size('height') };
  }
  if (from.has('objectgroup')) {
    const group = from.child('objectgroup');
    tile.objects = group.children('objects').map((object) => readObject(object, file));
    tile.tiled = { ...tile.tiled, objectgroup: { ...group.raw, objects: [] } };
  }
  return tile;
}

export type ReadTileset = TilesetInput & { firstGid: number; tiles: TileInput[] };

/** `file` is the path of an external tileset, and empty for an embedded one. */
export function readTileset(
  from: Fields,
  firstGid: number,
  file: string,
  reading: Reading,
): ReadTileset {
  const annotations = readAnnotations(from, KNOWN, file);
  const image = readImage(from, file, reading);
  // An empty image collection has a tile size of 0.
  const size = (key: string) => (image ? from.integer(key) : from.integer(key, 0) || 1);
  const alignment = from.string('objectalignment', 'unspecified');
  return {
    ...annotations,
    ...(file && { tiled: { ...annotations.tiled, source: file } }),
    name: from.string('name', ''),
    firstGid,
    image,
    tileWidth: size('tilewidth'),
    tileHeight: size('tileheight'),
    margin: from.integer('margin', 0),
    spacing: from.integer('spacing', 0),
    offsetX: from.child('tileoffset').number('x', 0),
    offsetY: from.child('tileoffset').number('y', 0),
    renderSize: from.choice('tilerendersize', ['tile', 'grid']),
    fillMode: from.choice('fillmode', ['stretch', 'preserve-aspect-fit']),
    objectAlignment: alignment === 'unspecified' ? undefined : (alignment as Alignment),
    tiles: tilesOf(from).map((tile) => readTile(tile, file, reading)),
  };
}
