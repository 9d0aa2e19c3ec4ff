/** The values that several parts of a map share. */
import { HEX_COLOR } from '../../base/rgba.js';
import { compact, Fields, invalid, isRecord, mismatch } from './fields.js';
import { checkNesting } from './limits.js';
import type { MapImage, MapObject, PropertyValue, Rectangle } from './map-model.js';

// By tag rather than instanceof, so that images from other frames pass.
const IMAGE_TAG =
  / (Blob|File|HTML(Image|Canvas|Video)Element|SVGImageElement|ImageBitmap|OffscreenCanvas|VideoFrame)]$/;
const tagOf = (value: unknown) => Object.prototype.toString.call(value);

const isImageSource = (value: unknown): value is MapImage['source'] =>
  typeof value === 'string' ? value !== '' : IMAGE_TAG.test(tagOf(value));

function propertyValue(value: unknown, path: string, depth: number): PropertyValue {
  if (value === null || typeof value === 'string' || typeof value === 'boolean') return value;
  if (typeof value === 'number' && Number.isFinite(value)) return value;
  checkNesting(depth, path);
  if (Array.isArray(value))
    return Array.from(value, (item, at) => propertyValue(item, `${path}[${at}]`, depth + 1));
  if (tagOf(value) !== '[object Object]') throw mismatch(path, 'a value that JSON can hold', value);
  return propertyRecord(value as object, path, depth);
}

// fromEntries defines its keys, so "__proto__" is a name like any other.
const propertyRecord = (record: object, path: string, depth: number) =>
  Object.fromEntries(
    Object.entries(record)
      .filter(([, value]) => value !== undefined)
      .map(([name, value]) => [name, propertyValue(value, `${path}.${name}`, depth + 1)]),
  );

export function annotations(from: Fields): Pick<MapObject, 'class' | 'properties' | 'tiled'> {
  const { raw, path } = from.child('properties');
  return {
    class: from.string('class', ''),
    properties: propertyRecord(raw, path, 0),
    ...(from.has('tiled') && { tiled: from.child('tiled').raw }),
  };
}

export function color(from: Fields, key: string, withAlpha = true): string | undefined {
  if (!from.has(key)) return undefined;
  const value = from.string(key);
  if (!(withAlpha ? HEX_COLOR : /^#[\da-f]{6}$/i).test(value))
    throw mismatch(from.at(key), withAlpha ? '#rrggbb or #rrggbbaa' : '#rrggbb', value);
  return value.toLowerCase();
}

export function image(from: Fields): MapImage | undefined {
  const given = from.raw.image;
  if (given == null) return undefined;
  if (isImageSource(given)) return { source: given };
  if (!isRecord(given) || !isImageSource(given.source))
    throw mismatch(from.at('image'), 'a URL, a Blob, an image or a canvas', given);
  const transparentColor = color(from.child('image'), 'transparentColor', false);
  return compact({ source: given.source, transparentColor });
}

export const rectangle = (from: Fields): Rectangle => ({
  x: from.number('x', 0),
  y: from.number('y', 0),
  width: from.number('width', undefined, 0),
  height: from.number('height', undefined, 0),
});

export const crop = (from: Fields) =>
  from.has('crop') ? rectangle(from.child('crop')) : undefined;

export const opacity = (from: Fields) => from.number('opacity', 1, 0, 1);

/** Negative values are allowed because `gid | FLIP.HORIZONTAL` is one. */
export const gid = (from: Fields) => from.integer('gid', undefined, -(2 ** 31), 2 ** 32 - 1) >>> 0;

/** Checks that `source` is `count` 32-bit integers, and copies it only if it is of another type. */
export function cells<T extends Uint32Array | Int32Array>(
  source: unknown,
  Type: new (length: number) => T,
  count: number,
  path: string,
): T {
  if (typeof source !== 'object' || source === null || !('length' in source))
    throw mismatch(path, 'an array of numbers', source);
  const list = source as ArrayLike<unknown>;
  if (list.length !== count)
    throw invalid(`${path} has ${list.length} cells, but its width × height is ${count}.`);
  if (source instanceof Type) return source;
  const result = new Type(count);
  for (let at = 0; at < count; at++) {
    const value = list[at];
    if (typeof value !== 'number' || (value >>> 0 !== value && (value | 0) !== value))
      throw mismatch(`${path}[${at}]`, 'a whole number of 32 bits', value);
    result[at] = value;
  }
  return result;
}
