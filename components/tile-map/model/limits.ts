import { OnedrawError } from '../../base/onedraw-error.js';
import { MAP_LIMITS } from './map-model.js';

export function checkLimit(
  limit: keyof typeof MAP_LIMITS,
  amount: number,
  subject: string,
  remedy = 'Split the map into smaller ones.',
): void {
  if (amount <= MAP_LIMITS[limit]) return;
  const message = `${subject} is ${amount}, and the limit is ${MAP_LIMITS[limit]}. ${remedy}`;
  throw new OnedrawError('too-large', message);
}

export function checkNesting(depth: number, path: string): void {
  checkLimit('nesting', depth, `The depth of nesting at ${path}`, 'Flatten it.');
}

/** Adds up a map as it is met, so that it is refused before its cells are allocated. */
export class MapBudget {
  #layers = 0;
  #tileLayers = 0;
  #widest = 0;
  #tallest = 0;
  #objects = 0;

  addLayers(count: number): void {
    checkLimit('layers', (this.#layers += count), 'The number of layers', 'Merge some of them.');
  }

  addCells(width: number, height: number, subject: string): void {
    checkLimit('side', width, `The width in cells of ${subject}`);
    checkLimit('side', height, `The height in cells of ${subject}`);
    this.#widest = Math.max(this.#widest, width);
    this.#tallest = Math.max(this.#tallest, height);
    const layers = ++this.#tileLayers;
    checkLimit(
      'cells',
      this.#widest * this.#tallest * layers,
      `The number of cells in ${layers} layers of ${this.#widest}×${this.#tallest}`,
    );
  }

  addObjects(count: number): void {
    checkLimit('objects', (this.#objects += count), 'The number of objects and loose tiles');
  }
}
