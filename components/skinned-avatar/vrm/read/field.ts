import { OnedrawError } from '../../../base/onedraw-error.js';
import type { GltfFile } from '../../gltf/gltf-file.js';

const MAX_TEXT = 10_000;
const MAX_ITEMS = 16_384;
const MAX_WARNINGS = 8;
const HUGE = 1e6;

/** A value in a stranger's JSON. Whatever it is, each way of reading it gives the type asked for. */
export class Field {
  constructor(
    readonly file: GltfFile,
    readonly value: unknown,
    readonly path = '',
  ) {}

  get present(): boolean {
    return this.value !== undefined && this.value !== null;
  }

  /** A member, or one of a member's: `get('a.b')`. */
  get(keys: string): Field {
    const value = keys
      .split('.')
      .reduce((held, key) => (Object(held) as Record<string, unknown>)[key], this.value);
    return new Field(this.file, value, this.path ? `${this.path}.${keys}` : keys);
  }

  get items(): Field[] {
    const items: unknown[] = Array.isArray(this.value) ? this.value : [];
    this.file.limit(items.length, MAX_ITEMS, `items in ${this.path}`);
    return items.map((item, at) => new Field(this.file, item, `${this.path}[${at}]`));
  }

  get entries(): [string, Field][] {
    const entries = typeof this.value === 'object' ? Object.entries(this.value ?? {}) : [];
    this.file.limit(entries.length, MAX_ITEMS, `items in ${this.path}`);
    return entries.map(([key, value]) => [
      key,
      new Field(this.file, value, `${this.path}.${key.slice(0, 80)}`),
    ]);
  }

  get text(): string {
    return typeof this.value === 'string' ? this.value.slice(0, MAX_TEXT).trim() : '';
  }

  get flag(): boolean {
    return this.value === true;
  }

  number(otherwise: number, least = -HUGE, most = HUGE): number {
    return typeof this.value === 'number' ? Math.min(Math.max(this.value, least), most) : otherwise;
  }

  /** As many numbers as the default has. */
  vector(...otherwise: number[]): number[] {
    return otherwise.map((part, at) => this.get(`${at}`).number(part));
  }

  /** The item of a list that this is the index of. Exporters write -1 for none; other strays are reported. */
  pick<Item>(list: ArrayLike<Item> | undefined): Item | undefined {
    const found = Number.isInteger(this.value) ? list?.[this.value as number] : undefined;
    if (found === undefined && this.present && this.value !== -1) {
      this.warn('refers to something that the file lacks');
    }
    return found;
  }

  /** The index itself, if the file's list has it. */
  indexIn(list: 'nodes' | 'meshes' | 'materials' | 'textures'): number | undefined {
    return this.pick<object>(this.file.json[list]) && (this.value as number);
  }

  /** Says that this has been left out. The model is shown without it. */
  warn(fault: string) {
    const { warnings, context } = this.file;
    const message = `In ${context.name}, ${this.path} ${fault}, so it is ignored. Export it again.`;
    if (warnings.length >= MAX_WARNINGS || warnings.some((other) => other.message === message))
      return;
    warnings.push(new OnedrawError('invalid-file', message));
  }
}
