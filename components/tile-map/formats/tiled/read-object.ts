import { Fields, type Json } from '../../model/fields.js';
import type { MapObject } from '../../model/map-model.js';
import { modelled, readAnnotations, readClass, readFlag, readOpacity } from './read-common.js';
import { propertyValues, type SavedProperty } from './read-properties.js';

export const SHAPE_KEYS = ['ellipse', 'capsule', 'point', 'polygon', 'polyline', 'text'] as const;

const KNOWN = modelled(
  `id name x y width height rotation visible opacity gid template instance ${SHAPE_KEYS.join(' ')}`,
);

/** What a template gives its instances. Its gid is already the map's. */
export interface Template {
  path: string;
  fields: Json;
  properties: SavedProperty[];
}

/** `tiled.instance`: what an export needs to write only what differs from the template. */
export interface Instance extends Template {
  overrides: string[];
}

/** The fields that an object sets itself. To Tiled, an empty name, class or size is not set. */
export function ownFields(from: Fields): Json {
  const { name, gid, width, height, rotation, visible, opacity } = from.raw;
  const type = readClass(from);
  const shape = SHAPE_KEYS.find((key) => from.raw[key]);
  return {
    ...(name ? { name } : {}),
    ...(type ? { type } : {}),
    ...(gid ? { gid } : {}),
    ...(width || height ? { width: width ?? 0, height: height ?? 0 } : {}),
    ...(rotation == null ? {} : { rotation }),
    ...(visible == null ? {} : { visible }),
    ...(opacity == null ? {} : { opacity }),
    ...(shape && { [shape]: from.raw[shape] }),
  };
}

function inherit(own: Json, template: Template): Json {
  const hasShape = SHAPE_KEYS.some((key) => key in own);
  const inherited = Object.entries(template.fields).filter(
    ([key]) => !hasShape || !SHAPE_KEYS.some((shape) => shape === key),
  );
  return { ...Object.fromEntries(inherited), ...own };
}

export function readObject(object: Fields, file: string, template?: Template): Partial<MapObject> {
  const own = template && ownFields(object);
  const from = own ? new Fields(inherit(own, template), object.path) : object;
  const shape = from.raw.gid ? 'tile' : (SHAPE_KEYS.find((key) => from.raw[key]) ?? 'rectangle');
  const result: Partial<MapObject> = {
    ...readAnnotations(object, KNOWN, file),
    id: object.integer('id', 0) || undefined,
    x: object.number('x', 0),
    y: object.number('y', 0),
    class: readClass(from),
    name: from.string('name', ''),
    shape,
    width: from.number('width', 0),
    height: from.number('height', 0),
    rotation: from.number('rotation', 0),
    visible: readFlag(from, 'visible', true),
    opacity: readOpacity(from),
  };
  if (shape === 'tile') result.gid = from.integer('gid');
  if (shape === 'polygon' || shape === 'polyline')
    result.points = from.array(shape) as MapObject['points'];
  if (shape === 'text') {
    result.text = from.child('text').string('text', '');
    result.tiled = { ...result.tiled, text: from.raw.text };
  }
  if (own) {
    const instance: Instance = { ...template, overrides: Object.keys(own) };
    result.properties = { ...propertyValues(template.properties), ...result.properties };
    result.tiled = { ...result.tiled, instance };
  }
  return result;
}
