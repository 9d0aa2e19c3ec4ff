import { quote } from '../../../base/onedraw-error.js';
import type { Json } from '../../model/fields.js';
import type { Layer, MapModel, TileDefinition, TileLayer, Tileset } from '../../model/map-model.js';
import { toTiledColor } from './colors.js';
import { cannotExport, unless, writeImage, writeRecord } from './write-common.js';
import { writeObject } from './write-object.js';

const CHUNK = 16;

function writeTile(tile: TileDefinition, tileset: Tileset): Json {
  const owner = `tile ${tile.id} of tileset ${quote(tileset.name)}`;
  if (tileset.image && tile.image)
    throw cannotExport(`the separate image of ${owner}`, 'Move it to a tileset with no image.');
  const group = tile.tiled?.objectgroup as Json | undefined;
  const usualGroup = { type: 'objectgroup', draworder: 'index', opacity: 1, visible: true };
  return writeRecord(tile, {
    id: tile.id,
    class: undefined,
    type: unless('', tile.class),
    ...writeImage(tile.image, owner),
    ...tile.crop,
    animation: tile.animation?.map(({ id, duration }) => ({
      tileid: id,
      duration: Math.round(duration * 1000),
    })),
    objectgroup: (group ?? tile.objects) && {
      ...structuredClone(group ?? usualGroup),
      objects: tile.objects?.map(writeObject) ?? [],
    },
  });
}

function writeTileset(tileset: Tileset): Json {
  const { name, firstGid, offsetX, offsetY, tiles, tiled } = tileset;
  if (tiled?.source) return { firstgid: firstGid, source: tiled.source };
  return writeRecord(tileset, {
    firstgid: firstGid,
    name,
    ...writeImage(tileset.image, `tileset ${quote(name)}`),
    tilewidth: tileset.tileWidth,
    tileheight: tileset.tileHeight,
    margin: tileset.margin,
    spacing: tileset.spacing,
    tileoffset: offsetX || offsetY ? { x: offsetX, y: offsetY } : undefined,
    tilerendersize: unless('tile', tileset.renderSize),
    fillmode: unless('stretch', tileset.fillMode),
    objectalignment: tileset.objectAlignment,
    tiles: tiles.length > 0 ? tiles.map((tile) => writeTile(tile, tileset)) : undefined,
  });
}

function gidsIn(layer: TileLayer, left: number, top: number, width: number, height: number) {
  const gids = new Array<number>(width * height);
  for (let row = 0, to = 0; row < height; row++) {
    const start = (top + row) * layer.width + left;
    for (let column = 0; column < width; column++) gids[to++] = layer.data[start + column];
  }
  return gids;
}

/** Empty chunks are left out, but for the first and the last, which keep the layer's box. */
function writeChunks(layer: TileLayer): Json[] {
  const chunks = [];
  for (let top = 0; top < layer.height; top += CHUNK) {
    for (let left = 0; left < layer.width; left += CHUNK) {
      const width = Math.min(CHUNK, layer.width - left);
      const height = Math.min(CHUNK, layer.height - top);
      const data = gidsIn(layer, left, top, width, height);
      const isLast = left + width === layer.width && top + height === layer.height;
      if (chunks.length === 0 || isLast || data.some(Boolean))
        chunks.push({ x: layer.x + left, y: layer.y + top, width, height, data });
    }
  }
  return chunks;
}

function layerContent(layer: Layer, map: MapModel): Json {
  const owner = `layer ${quote(layer.name)}`;
  switch (layer.type) {
    case 'tiles': {
      const { x, y, width, height } = layer;
      const remedy = 'Export an LDtk level from LDtk.';
      if (layer.loose?.length)
        throw cannotExport(`the stacked or off-grid tiles of ${owner}`, remedy);
      if (layer.gridSize) throw cannotExport(`the separate grid size of ${owner}`, remedy);
      if (layer.values) throw cannotExport(`the IntGrid values of ${owner}`, remedy);
      const cells = map.infinite
        ? { startx: x, starty: y, chunks: writeChunks(layer) }
        : { x, y, data: gidsIn(layer, 0, 0, width, height) };
      return { type: 'tilelayer', width, height, ...cells };
    }
    case 'objects':
      return {
        type: 'objectgroup',
        draworder: layer.drawOrder,
        objects: layer.objects.map(writeObject),
      };
    case 'image':
      if (layer.crop || layer.scaleX !== 1 || layer.scaleY !== 1)
        throw cannotExport(`the crop or scale of ${owner}`, 'Use an image of the right size.');
      return {
        type: 'imagelayer',
        image: '',
        ...writeImage(layer.image, owner),
        repeatx: unless(false, layer.repeatX),
        repeaty: unless(false, layer.repeatY),
      };
    case 'group':
      return { type: 'group', layers: layer.layers.map((child) => writeLayer(child, map)) };
  }
}

const writeLayer = (layer: Layer, map: MapModel): Json =>
  writeRecord(layer, {
    name: layer.name,
    visible: layer.visible,
    opacity: layer.opacity,
    tintcolor: layer.tint && toTiledColor(layer.tint),
    x: 0,
    y: 0,
    offsetx: unless(0, layer.offsetX),
    offsety: unless(0, layer.offsetY),
    parallaxx: unless(1, layer.parallaxX),
    parallaxy: unless(1, layer.parallaxY),
    ...layerContent(layer, map),
  });

function highestObjectId(layers: Layer[]): number {
  let highest = 0;
  for (const layer of layers) {
    if (layer.type === 'group') highest = Math.max(highest, highestObjectId(layer.layers));
    if (layer.type === 'objects')
      for (const { id } of layer.objects) highest = Math.max(highest, id);
  }
  return highest;
}

/** The map in Tiled's JSON format. Its paths are from the folder that the map was read from. */
export function toTiledJson(map: MapModel): Record<string, unknown> {
  const isStaggered = map.orientation === 'staggered' || map.orientation === 'hexagonal';
  const savedNextId = Number(map.tiled?.nextobjectid) || 0;
  return writeRecord(map, {
    type: 'map',
    version: '1.10',
    orientation: map.orientation,
    renderorder: map.renderOrder,
    width: map.width,
    height: map.height,
    infinite: map.infinite,
    tilewidth: map.tileWidth,
    tileheight: map.tileHeight,
    hexsidelength:
      map.orientation === 'hexagonal' ? map.hexSideLength : unless(0, map.hexSideLength),
    staggeraxis: isStaggered ? map.staggerAxis : unless('y', map.staggerAxis),
    staggerindex: isStaggered ? map.staggerIndex : unless('odd', map.staggerIndex),
    parallaxoriginx: unless(0, map.parallaxOriginX),
    parallaxoriginy: unless(0, map.parallaxOriginY),
    backgroundcolor: map.backgroundColor && toTiledColor(map.backgroundColor),
    nextobjectid: Math.max(savedNextId, highestObjectId(map.layers) + 1),
    layers: map.layers.map((layer) => writeLayer(layer, map)),
    tilesets: map.tilesets.map(writeTileset),
  });
}
