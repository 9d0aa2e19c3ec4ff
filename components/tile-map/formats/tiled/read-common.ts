/** What maps, tilesets, tiles, layers and objects have in common. */
import { quote } from '../../../base/onedraw-error.js';
import type { Fields, Json } from '../../model/fields.js';
import type { MapImage, MapObject } from '../../model/map-model.js';
import type { Reading } from '../reading.js';
import { resolvePath } from '../resolve-path.js';
import { toCssColor } from './colors.js';
import { propertyValues, savedProperties } from './read-properties.js';

/** The fields that the model holds itself, or that describe the file rather than the map. */
export const modelled = (names: string): ReadonlySet<string> =>
  new Set(`class type properties propertytypes version tiledversion ${names}`.split(/\s+/));

/** Every field that isn't `known` goes into `tiled`, so an export keeps even those Tiled adds later. */
export function readAnnotations(
  from: Fields,
  known: ReadonlySet<string>,
  file = '',
): Pick<MapObject, 'class' | 'properties' | 'tiled'> {
  const saved = savedProperties(from, file);
  const rest = Object.entries(from.raw).filter(([key]) => !known.has(key));
  if (saved.length > 0) rest.push(['properties', saved]);
  const tiled: Json | undefined = rest.length > 0 ? Object.fromEntries(rest) : undefined;
  return { class: from.string('class', ''), properties: propertyValues(saved), tiled };
}

/** On objects and tiles it is `class` in Tiled 1.9, and `type` before and since. */
export const readClass = (from: Fields) => from.string('type', '') || from.string('class', '');

/** Some tools write 0 and 1 for booleans, and Tiled takes them. */
export const readFlag = (from: Fields, key: string, fallback: boolean) =>
  typeof from.raw[key] === 'number' ? from.raw[key] !== 0 : from.boolean(key, fallback);

export const readOpacity = (from: Fields) => Math.min(Math.max(from.number('opacity', 1), 0), 1);

export function readColor(from: Fields, key: string, reading: Reading): string | undefined {
  const text = from.string(key, '');
  const color = toCssColor(text);
  if (text && !color)
    reading.tolerate('color', `the colour ${quote(text)} is ignored. Write it as #RRGGBB.`);
  return color;
}

export function readImage(from: Fields, file: string, reading: Reading): MapImage | undefined {
  const { image } = from.raw;
  if (!image) return undefined;
  return {
    source: image instanceof Blob ? image : resolvePath(from.string('image'), file),
    transparentColor: readColor(from, 'transparentcolor', reading)?.slice(0, 7),
  };
}
