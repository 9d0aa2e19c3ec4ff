import { compact, type Fields, isRecord, type Json } from '../../model/fields.js';
import { checkNesting } from '../../model/limits.js';
import type { PropertyValue } from '../../model/map-model.js';
import { resolvePath } from '../resolve-path.js';
import { toCssColor } from './colors.js';

/** A custom property as Tiled's JSON has it. */
export interface SavedProperty {
  name: string;
  type?: string;
  propertytype?: string;
  value: unknown;
}

/** `file` is where they are written, since a file property is a path from there. */
export function savedProperties(owner: Fields, file: string): SavedProperty[] {
  if (!owner.has('properties')) return [];
  // Before Tiled 1.2, values and types were two records keyed by name.
  if (isRecord(owner.raw.properties)) {
    const types = new Map(Object.entries(owner.child('propertytypes').raw));
    return Object.entries(owner.raw.properties).map(([name, value]) =>
      saved(name, types.get(name), undefined, value, file),
    );
  }
  return owner.children('properties').map((property) => {
    const { type, propertytype, value } = property.raw;
    return saved(property.string('name', ''), type, propertytype, value, file);
  });
}

function saved(name: string, type: unknown, custom: unknown, value: unknown, file: string) {
  const isPath = type === 'file' && typeof value === 'string' && value !== '' && file !== '';
  return compact({
    name,
    type: typeof type === 'string' ? type : undefined,
    propertytype: typeof custom === 'string' ? custom : undefined,
    value: isPath ? resolvePath(value, file) : (value ?? ''),
  });
}

/** A list's items carry their types. A class's members don't: only Tiled's project file has them. */
export function typedValue(type: unknown, value: unknown, depth = 1): PropertyValue {
  if (type === 'color' && typeof value === 'string') return toCssColor(value) ?? value;
  if (typeof value !== 'object' || value === null) return value as PropertyValue;
  checkNesting(depth, 'a custom property');
  if (Array.isArray(value)) {
    return value.map((item: unknown) =>
      isRecord(item) && 'value' in item
        ? typedValue(item.type, item.value, depth + 1)
        : typedValue(undefined, item, depth + 1),
    );
  }
  return Object.fromEntries(
    Object.entries(value as Json).map(([name, member]) => [
      name,
      typedValue(undefined, member, depth + 1),
    ]),
  );
}

export const propertyValues = (properties: SavedProperty[]) =>
  Object.fromEntries(properties.map(({ name, type, value }) => [name, typedValue(type, value)]));
