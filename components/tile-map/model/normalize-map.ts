import { compact, Fields, invalid } from './fields.js';
import { checkLimit, MapBudget } from './limits.js';
import type { MapInput } from './map-input.js';
import type { MapModel, MapObject } from './map-model.js';
import { layersFrom } from './normalize-layers.js';
import { objectFrom } from './normalize-object.js';
import { tilesetFrom } from './normalize-tileset.js';
import { annotations, color, rectangle } from './normalize-values.js';

/**
 * Checks a map and fills in its defaults. The result shares only typed arrays of cells, images and
 * `tiled` records with the input.
 */
export function normalizeMap(input: MapInput): MapModel {
  const from = new Fields(input, 'map');
  const budget = new MapBudget();
  const grid = {
    orientation: from.choice('orientation', ['orthogonal', 'isometric', 'staggered', 'hexagonal']),
    renderOrder: from.choice('renderOrder', ['right-down', 'right-up', 'left-down', 'left-up']),
    width: from.integer('width', undefined, 0),
    height: from.integer('height', undefined, 0),
    infinite: from.boolean('infinite', false),
    tileWidth: from.integer('tileWidth', undefined, 1),
    tileHeight: from.integer('tileHeight', undefined, 1),
    hexSideLength: from.number('hexSideLength', 0),
    staggerAxis: from.choice('staggerAxis', ['y', 'x']),
    staggerIndex: from.choice('staggerIndex', ['odd', 'even']),
  };
  if (!grid.infinite) {
    checkLimit('side', grid.width, 'map.width');
    checkLimit('side', grid.height, 'map.height');
  }

  const tilesets = from
    .children('tilesets')
    .map((tileset, at) => tilesetFrom(tileset, { ...grid, firstGid: at ? undefined : 1 }, budget))
    .sort((a, b) => a.firstGid - b.firstGid);
  const clash = tilesets.find(({ firstGid }, at) => firstGid === tilesets[at - 1]?.firstGid);
  if (clash)
    throw invalid(`Two of map.tilesets have the firstGid ${clash.firstGid}. Give each its own.`);

  const levels = from.children('levels').map((level) => ({
    name: level.string('name', ''),
    iid: level.string('iid', ''),
    ...rectangle(level),
  }));
  return compact({
    ...grid,
    parallaxOriginX: from.number('parallaxOriginX', 0),
    parallaxOriginY: from.number('parallaxOriginY', 0),
    backgroundColor: color(from, 'backgroundColor'),
    ...(from.has('baseUrl') && { baseUrl: from.string('baseUrl') }),
    tilesets,
    layers: layersFrom(from, grid, budget),
    ...(levels.length > 0 && { levels, level: from.integer('level', 0, 0, levels.length - 1) }),
    ...annotations(from),
  });
}

/** Checks one object and fills in its defaults. */
export function normalizeObject(input: Partial<MapObject> & { id: number }): MapObject {
  return objectFrom(new Fields(input, 'object'));
}
