import { type Fields, invalid } from './fields.js';
import type { MapObject } from './map-model.js';
import { annotations, gid, opacity } from './normalize-values.js';

const SHAPES = [
  'rectangle',
  'ellipse',
  'capsule',
  'point',
  'polygon',
  'polyline',
  'text',
  'tile',
  'entity',
] as const;

function shapeOf(from: Fields): MapObject['shape'] {
  if (from.has('shape')) return from.choice('shape', SHAPES);
  if (from.has('gid')) return 'tile';
  if (from.has('points')) return 'polygon';
  return from.has('text') ? 'text' : 'rectangle';
}

/** With no id of its own and no `fallbackId`, an object is an error. */
export function objectFrom(from: Fields, fallbackId?: number): MapObject {
  const shape = shapeOf(from);
  const object: MapObject = {
    id: from.integer('id', fallbackId, 0),
    name: from.string('name', ''),
    shape,
    x: from.number('x', 0),
    y: from.number('y', 0),
    width: from.number('width', 0),
    height: from.number('height', 0),
    rotation: from.number('rotation', 0),
    visible: from.boolean('visible', true),
    opacity: opacity(from),
    ...annotations(from),
  };
  if (shape === 'tile') object.gid = gid(from);
  else if (from.has('gid'))
    throw invalid(`${from.path} has a gid, so its shape must be "tile", not "${shape}".`);
  if (shape === 'polygon' || shape === 'polyline')
    object.points = from.children('points').map((at) => ({ x: at.number('x'), y: at.number('y') }));
  if (shape === 'text') object.text = from.string('text', '');
  if (from.has('iid')) object.iid = from.string('iid');
  return object;
}
