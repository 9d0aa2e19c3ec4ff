import { quote } from '../../../base/onedraw-error.js';
import type { Fields } from '../../model/fields.js';
import { checkNesting, MapBudget } from '../../model/limits.js';
import type { LayerInput, TileLayerInput } from '../../model/map-input.js';
import type { MapObject } from '../../model/map-model.js';
import type { Reading } from '../reading.js';
import { planCells } from './read-cells.js';
import {
  modelled,
  readAnnotations,
  readColor,
  readFlag,
  readImage,
  readOpacity,
} from './read-common.js';

const KNOWN = modelled(
  `name visible opacity tintcolor offsetx offsety parallaxx parallaxy x y width height startx starty
  data chunks encoding compression draworder objects image transparentcolor repeatx repeaty layers`,
);

/** The tree of layers, measured against the limits, with its cells and objects still to be read. */
export interface LayerPlan {
  layers: LayerInput[];
  cells: { layer: TileLayerInput; decode: () => Promise<Uint32Array> }[];
  objects: { from: Fields[]; into: Partial<MapObject>[] }[];
}

export function planLayers(map: Fields, reading: Reading): LayerPlan {
  const budget = new MapBudget();
  const cells: LayerPlan['cells'] = [];
  const objects: LayerPlan['objects'] = [];

  function readLayer(from: Fields, depth: number): LayerInput | [] {
    const type = from.string('type');
    const name = from.string('name', '');
    // An image layer's x and y are what its offset was called before Tiled 0.15.
    const offset = (axis: string) =>
      from.number(`offset${axis}`, type === 'imagelayer' ? from.number(axis, 0) : 0);
    const base = {
      ...readAnnotations(from, KNOWN),
      name,
      visible: readFlag(from, 'visible', true),
      opacity: readOpacity(from),
      tint: readColor(from, 'tintcolor', reading),
      offsetX: offset('x'),
      offsetY: offset('y'),
      parallaxX: from.number('parallaxx', 1),
      parallaxY: from.number('parallaxy', 1),
    };
    const mode = from.string('mode', 'normal');
    if (mode !== 'normal') {
      const message = `layer ${quote(name)} has the blend mode ${quote(mode)}, but every layer is drawn as "normal".`;
      reading.unsupported('blend mode', message);
    }

    switch (type) {
      case 'tilelayer': {
        const { box, decode } = planCells(from, map, budget);
        const layer: TileLayerInput = { type: 'tiles', ...base, ...box };
        cells.push({ layer, decode });
        return layer;
      }
      case 'objectgroup': {
        budget.addObjects(from.array('objects').length);
        const into: Partial<MapObject>[] = [];
        objects.push({ from: from.children('objects'), into });
        const drawOrder = from.choice('draworder', ['topdown', 'index']);
        return { type: 'objects', ...base, drawOrder, objects: into };
      }
      case 'imagelayer':
        return {
          type: 'image',
          ...base,
          image: readImage(from, '', reading),
          repeatX: readFlag(from, 'repeatx', false),
          repeatY: readFlag(from, 'repeaty', false),
        };
      case 'group':
        return { type: 'group', ...base, layers: readLayers(from, depth + 1) };
      default:
        reading.unsupported(
          'layer type',
          `layer ${quote(name)} is left out, because its type, ${quote(type)}, is unknown.`,
        );
        return [];
    }
  }

  function readLayers(parent: Fields, depth: number): LayerInput[] {
    checkNesting(depth, parent.path);
    budget.addLayers(parent.array('layers').length);
    return parent.children('layers').flatMap((layer) => readLayer(layer, depth));
  }

  return { layers: readLayers(map, 0), cells, objects };
}
