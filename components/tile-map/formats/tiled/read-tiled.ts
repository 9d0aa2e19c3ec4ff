import { type Fields, type Json } from '../../model/fields.js';
import type { MapInput } from '../../model/map-input.js';
import type { Reading } from '../reading.js';
import { resolvePath } from '../resolve-path.js';
import { modelled, readAnnotations, readColor, readFlag } from './read-common.js';
import { type LayerPlan, planLayers } from './read-layers.js';
import { readLinkedFiles } from './read-linked-files.js';
import { readObject, type Template } from './read-object.js';

const KNOWN = modelled(
  `orientation renderorder width height infinite tilewidth tileheight hexsidelength staggeraxis
  staggerindex parallaxoriginx parallaxoriginy backgroundcolor tilesets layers nextobjectid`,
);

const templatePath = (object: Fields) =>
  object.has('template') ? resolvePath(object.string('template')) : '';

/** Returns the highest id. */
function readObjects(plan: LayerPlan, templates: Map<string, Template>, reading: Reading): number {
  const ids = new Set<number>();
  let highest = 0;
  for (const { from, into } of plan.objects) {
    for (const saved of from) {
      const object = readObject(saved, '', templates.get(templatePath(saved)));
      into.push(object);
      if (object.shape === 'text' && object.visible) {
        const message = `text objects aren't drawn. They are in "objects", to be shown as HTML.`;
        reading.unsupported('text', message);
      }
      if (object.id === undefined) continue;
      highest = Math.max(highest, object.id);
      if (ids.has(object.id)) {
        const message = `objects share the id ${object.id}, so all but the first get new ones.`;
        reading.tolerate('object id', message);
        object.id = undefined;
      } else ids.add(object.id);
    }
  }
  return highest;
}

export async function readTiled(map: Fields, reading: Reading): Promise<MapInput> {
  const grid = {
    orientation: map.choice('orientation', ['orthogonal', 'isometric', 'staggered', 'hexagonal']),
    renderOrder: map.choice('renderorder', ['right-down', 'right-up', 'left-down', 'left-up']),
    width: map.integer('width', 0),
    height: map.integer('height', 0),
    infinite: readFlag(map, 'infinite', false),
    tileWidth: map.integer('tilewidth'),
    tileHeight: map.integer('tileheight'),
    hexSideLength: map.number('hexsidelength', 0),
    staggerAxis: map.choice('staggeraxis', ['y', 'x']),
    staggerIndex: map.choice('staggerindex', ['odd', 'even']),
    parallaxOriginX: map.number('parallaxoriginx', 0),
    parallaxOriginY: map.number('parallaxoriginy', 0),
    backgroundColor: readColor(map, 'backgroundcolor', reading),
  };
  const plan = planLayers(map, reading);
  const paths = new Set(plan.objects.flatMap(({ from }) => from.map(templatePath)));
  paths.delete('');

  const decodeLayers = async () => {
    for (const { layer, decode } of plan.cells) layer.data = await decode();
  };
  const [{ tilesets, templates }] = await Promise.all([
    readLinkedFiles(map, [...paths], reading),
    decodeLayers(),
  ]);
  const highestId = readObjects(plan, templates, reading);

  const annotations = readAnnotations(map, KNOWN);
  // Tiled never reuses a deleted object's id. Otherwise the next id follows from the objects.
  const nextobjectid = map.integer('nextobjectid', 0);
  const tiled: Json | undefined =
    nextobjectid > highestId + 1 ? { ...annotations.tiled, nextobjectid } : annotations.tiled;
  return { ...grid, ...annotations, tiled, tilesets, layers: plan.layers };
}
