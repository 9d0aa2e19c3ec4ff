import { compact, type Fields } from './fields.js';
import { checkLimit, type MapBudget } from './limits.js';
import type { TileDefinition, Tileset } from './map-model.js';
import { objectFrom } from './normalize-object.js';
import { annotations, crop, image } from './normalize-values.js';

const ALIGNMENTS = [
  'topleft',
  'top',
  'topright',
  'left',
  'center',
  'right',
  'bottomleft',
  'bottom',
  'bottomright',
] as const;

function checkGid(gid: number, from: Fields): void {
  checkLimit('gid', gid, `The gid of ${from.path}`, 'Use fewer tiles, or number them closer.');
}

function tileFrom(from: Fields, firstGid: number, budget: MapBudget): TileDefinition {
  const idOf = (tile: Fields) => {
    const id = tile.integer('id', undefined, 0);
    checkGid(firstGid + id, tile);
    return id;
  };
  budget.addObjects(from.array('objects').length);
  const animation = from
    .children('animation')
    .map((frame) => ({ id: idOf(frame), duration: frame.number('duration', undefined, 0) }));
  const objects = from.children('objects').map((object, at) => objectFrom(object, at + 1));
  return compact({
    id: idOf(from),
    image: image(from),
    crop: crop(from),
    animation: animation.length > 0 ? animation : undefined,
    objects: objects.length > 0 ? objects : undefined,
    ...annotations(from),
  });
}

export function tilesetFrom(
  from: Fields,
  defaults: { firstGid?: number; tileWidth: number; tileHeight: number },
  budget: MapBudget,
): Tileset {
  const firstGid = from.integer('firstGid', defaults.firstGid, 1);
  checkGid(firstGid, from);
  return compact({
    name: from.string('name', ''),
    firstGid,
    image: image(from),
    tileWidth: from.integer('tileWidth', defaults.tileWidth, 1),
    tileHeight: from.integer('tileHeight', defaults.tileHeight, 1),
    margin: from.integer('margin', 0, 0),
    spacing: from.integer('spacing', 0, 0),
    offsetX: from.number('offsetX', 0),
    offsetY: from.number('offsetY', 0),
    renderSize: from.choice('renderSize', ['tile', 'grid']),
    fillMode: from.choice('fillMode', ['stretch', 'preserve-aspect-fit']),
    objectAlignment: from.has('objectAlignment')
      ? from.choice('objectAlignment', ALIGNMENTS)
      : undefined,
    tiles: from.children('tiles').map((tile) => tileFrom(tile, firstGid, budget)),
    ...annotations(from),
  });
}
