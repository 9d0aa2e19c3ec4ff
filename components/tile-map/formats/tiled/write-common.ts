/** What maps, tilesets, tiles, layers and objects have in common. */
import { OnedrawError, quote } from '../../../base/onedraw-error.js';
import { HEX_COLOR } from '../../../base/rgba.js';
import { compact, isRecord, type Json } from '../../model/fields.js';
import type { MapImage, MapObject, PropertyValue } from '../../model/map-model.js';
import { toTiledColor } from './colors.js';
import { type SavedProperty, typedValue } from './read-properties.js';

export const cannotExport = (what: string, remedy: string) =>
  new OnedrawError('cannot-export', `Tiled JSON can't hold ${what}. ${remedy}`);

export const same = (a: unknown, b: unknown) => JSON.stringify(a) === JSON.stringify(b);

/** Undefined where the value is what Tiled assumes anyway. */
export const unless = <T>(usual: T, value: T) => (value === usual ? undefined : value);

const isInt = (value: PropertyValue) => typeof value === 'number' && (value | 0) === value;

function typeOf(value: PropertyValue, was?: string): string {
  if (typeof value === 'boolean') return 'bool';
  if (typeof value === 'object') return Array.isArray(value) ? 'list' : 'class';
  if (typeof value === 'number') {
    if (!isInt(value) || was === 'float') return 'float';
    return was === 'object' ? was : 'int';
  }
  if (was === 'color' && HEX_COLOR.test(value)) return was;
  return was === 'file' ? was : 'string';
}

/** An unchanged value is written as it was saved. A changed one keeps its type if that fits. */
function writeValue(value: PropertyValue, name: string, saved?: Partial<SavedProperty>): Json {
  if (saved && same(typedValue(saved.type, saved.value), value))
    return structuredClone({ ...saved });
  if (value === null) throw cannotExport(`the null in property ${quote(name)}`, 'Remove it.');
  const type = typeOf(value, saved?.type);
  const before = new Map<string, unknown>(Object.entries(saved?.value ?? {}));
  let written: unknown = value;
  if (type === 'color') written = toTiledColor(value as string);
  else if (Array.isArray(value)) {
    written = value.map((item, at) => {
      const savedItem = before.get(`${at}`);
      return writeValue(item, name, isRecord(savedItem) ? savedItem : undefined);
    });
  } else if (typeof value === 'object') {
    written = Object.fromEntries(
      Object.entries(value).map(([key, member]) => [
        key,
        writeValue(member, name, before.has(key) ? { value: before.get(key) } : undefined).value,
      ]),
    );
  }
  const propertytype = type === saved?.type ? saved.propertytype : undefined;
  return compact({ type, propertytype, value: written });
}

type Annotated = Pick<MapObject, 'class' | 'properties' | 'tiled'>;

/** The properties that differ from the `inherited` ones, or were saved as overriding them. */
export function writeProperties({ properties, tiled }: Annotated, inherited: SavedProperty[] = []) {
  const byName = (list: SavedProperty[]) => new Map(list.map((each) => [each.name, each]));
  const own = byName((tiled?.properties ?? []) as SavedProperty[]);
  const given = byName(inherited);
  // Saved ones keep their order, which a record doesn't do for names that are numbers.
  const written = [...new Set([...own.keys(), ...Object.keys(properties)])].flatMap((name) => {
    if (!Object.hasOwn(properties, name)) return [];
    const value = properties[name];
    const base = given.get(name);
    if (!own.has(name) && base && same(typedValue(base.type, base.value), value)) return [];
    return { name, ...writeValue(value, name, own.get(name) ?? base) };
  });
  return written.length > 0 ? written : undefined;
}

/** The `fields`, over the class, the properties and whatever else was saved. */
export function writeRecord(from: Annotated, fields: Json): Json {
  const saved = { ...from.tiled, properties: undefined, instance: undefined };
  return compact({
    ...(from.tiled && structuredClone(saved)),
    class: unless('', from.class),
    properties: 'properties' in fields ? undefined : writeProperties(from),
    ...fields,
  });
}

export function writeImage(image: MapImage | undefined, owner: string): Json {
  if (!image) return {};
  if (typeof image.source !== 'string')
    throw cannotExport(`the image of ${owner}, which has no path`, 'Give it as a path or a URL.');
  return { image: image.source, transparentcolor: image.transparentColor };
}
