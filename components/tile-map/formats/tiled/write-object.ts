import { compact, type Json } from '../../model/fields.js';
import type { MapObject } from '../../model/map-model.js';
import { type Instance, SHAPE_KEYS } from './read-object.js';
import { cannotExport, same, writeProperties, writeRecord } from './write-common.js';

const DEFAULTS: Json = {
  name: '',
  type: '',
  width: 0,
  height: 0,
  rotation: 0,
  visible: true,
  opacity: 1,
};

function shapeFields({ id, shape, gid, points = [], text, tiled }: MapObject): Json {
  switch (shape) {
    case 'rectangle':
      return {};
    case 'tile':
      return { gid };
    case 'polygon':
    case 'polyline':
      return { [shape]: points.map(({ x, y }) => ({ x, y })) };
    case 'text':
      return { text: { ...(tiled?.text as Json | undefined), text } };
    case 'entity':
      throw cannotExport(`object ${id}, an LDtk entity`, 'Export the level from LDtk.');
    default:
      return { [shape]: true };
  }
}

/**
 * The fields in which an object differs from its template. Undefined if it has dropped something,
 * which an instance has no way to say.
 */
function overridesOf(object: MapObject, fields: Json, instance: Instance): Json | undefined {
  const inherited = { ...DEFAULTS, ...instance.fields };
  const differs = (key: string) =>
    instance.overrides.includes(key) || !same(fields[key], inherited[key]);
  const hasShape = SHAPE_KEYS.some((key) => key in fields);
  const dropped =
    ['name', 'type', 'gid'].some((key) => inherited[key] && !fields[key]) ||
    ((inherited.width || inherited.height) && !fields.width && !fields.height) ||
    (!hasShape && !fields.gid && SHAPE_KEYS.some((key) => key in inherited)) ||
    instance.properties.some(({ name }) => !Object.hasOwn(object.properties, name));
  if (dropped) return undefined;
  // Tiled overrides a size as a whole.
  const resized = differs('width') || differs('height');
  return Object.fromEntries(
    Object.entries(fields).filter(([key]) =>
      key === 'width' || key === 'height' ? resized : differs(key),
    ),
  );
}

export function writeObject(object: MapObject): Json {
  const { id, x, y, name, width, height, rotation, visible, opacity } = object;
  const fields = { name, type: object.class, width, height, rotation, visible, opacity };
  const whole = { ...fields, ...shapeFields(object) };
  const instance = object.tiled?.instance as Instance | undefined;
  const overrides = instance && overridesOf(object, whole, instance);
  const content = overrides
    ? { ...overrides, template: instance.path }
    : compact({ ...whole, opacity: opacity === 1 ? undefined : opacity });
  return writeRecord(object, {
    class: undefined,
    text: undefined,
    id,
    x,
    y,
    ...content,
    properties: writeProperties(object, overrides && instance.properties),
  });
}
