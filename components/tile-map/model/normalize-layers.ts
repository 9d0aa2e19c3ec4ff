import { compact, type Fields, invalid } from './fields.js';
import { checkNesting, type MapBudget } from './limits.js';
import type { Layer, MapModel, MapObject } from './map-model.js';
import { objectFrom } from './normalize-object.js';
import { annotations, cells, color, crop, gid, image, opacity } from './normalize-values.js';

type Grid = Pick<MapModel, 'orientation' | 'width' | 'height'>;

/** Cell coordinates stay within 32 bits, with room for a layer's size. */
const FARTHEST_CELL = 2 ** 30;

function typeOf(from: Fields): Layer['type'] {
  if (from.has('type')) return from.choice('type', ['tiles', 'objects', 'image', 'group']);
  if (from.has('data') || from.has('loose')) return 'tiles';
  if (from.has('objects')) return 'objects';
  if (from.has('image')) return 'image';
  if (from.has('layers')) return 'group';
  throw invalid(`${from.path} must have data, objects, an image, layers or a type.`);
}

function tileContent(from: Fields, grid: Grid, budget: MapBudget) {
  const width = from.integer('width', grid.width, 0);
  const height = from.integer('height', grid.height, 0);
  budget.addCells(width, height, from.path);
  budget.addObjects(from.array('loose').length);
  if (from.has('gridSize') && grid.orientation !== 'orthogonal')
    throw invalid(`${from.at('gridSize')} is only for orthogonal maps.`);
  const count = width * height;
  const loose = from.children('loose').map((tile) => ({
    gid: gid(tile),
    x: tile.number('x'),
    y: tile.number('y'),
    opacity: opacity(tile),
  }));
  return {
    x: from.integer('x', 0, -FARTHEST_CELL, FARTHEST_CELL),
    y: from.integer('y', 0, -FARTHEST_CELL, FARTHEST_CELL),
    width,
    height,
    data: cells(from.raw.data ?? new Uint32Array(count), Uint32Array, count, from.at('data')),
    gridSize: from.has('gridSize') ? from.integer('gridSize', undefined, 1) : undefined,
    loose: loose.length > 0 ? loose : undefined,
    values: from.has('values')
      ? cells(from.raw.values, Int32Array, count, from.at('values'))
      : undefined,
  };
}

/** Objects with no id are numbered on from the highest one in the map. */
export function layersFrom(map: Fields, grid: Grid, budget: MapBudget): Layer[] {
  const ids = new Set<number>();
  const unnumbered: MapObject[] = [];
  let highest = 0;

  function object(from: Fields): MapObject {
    const result = objectFrom(from, 0);
    if (!from.has('id')) unnumbered.push(result);
    else if (ids.has(result.id))
      throw invalid(`${from.at('id')} must be unique, but another object has id ${result.id}.`);
    else ids.add(result.id);
    highest = Math.max(highest, result.id);
    return result;
  }

  function layer(from: Fields, depth: number): Layer {
    const type = typeOf(from);
    const base = {
      name: from.string('name', ''),
      visible: from.boolean('visible', true),
      opacity: opacity(from),
      tint: color(from, 'tint'),
      offsetX: from.number('offsetX', 0),
      offsetY: from.number('offsetY', 0),
      parallaxX: from.number('parallaxX', 1),
      parallaxY: from.number('parallaxY', 1),
      ...annotations(from),
    };
    switch (type) {
      case 'tiles':
        return { type, ...base, ...tileContent(from, grid, budget) };
      case 'objects':
        budget.addObjects(from.array('objects').length);
        return {
          type,
          ...base,
          drawOrder: from.choice('drawOrder', ['topdown', 'index']),
          objects: from.children('objects').map(object),
        };
      case 'image':
        return {
          type,
          ...base,
          image: image(from),
          crop: crop(from),
          scaleX: from.number('scaleX', 1, 0),
          scaleY: from.number('scaleY', 1, 0),
          repeatX: from.boolean('repeatX', false),
          repeatY: from.boolean('repeatY', false),
        };
      case 'group':
        return { type, ...base, layers: layers(from, depth + 1) };
    }
  }

  function layers(parent: Fields, depth: number): Layer[] {
    checkNesting(depth, parent.path);
    budget.addLayers(parent.array('layers').length);
    return parent.children('layers').map((child) => compact(layer(child, depth)));
  }

  const result = layers(map, 0);
  for (const each of unnumbered) each.id = ++highest;
  return result;
}
