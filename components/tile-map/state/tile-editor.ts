import { readNumber } from '../../base/attribute-values.js';
import { OnedrawError } from '../../base/onedraw-error.js';
import { MAP_LIMITS, type MapModel, type Rectangle, type TileLayer } from '../model/map-model.js';
import { Grids, union, Usage } from './grids.js';
import type { LayerNode } from './layer-tree.js';
import type { SourceMap } from './source-map.js';

const CELL = { min: -(2 ** 20), max: 2 ** 20, whole: true };
const SPAN = { min: 0, max: MAP_LIMITS.side, whole: true };
/** JavaScript's `|` makes a gid with the top flip bit negative. */
const GID = { min: -(2 ** 31), max: 2 ** 32 - 1, whole: true };
/** An infinite layer grows by whole blocks of this many cells, since growing uploads it again. */
const GROWTH = 32;
const CHUNK = 16;
const NOWHERE: Rectangle = { x: 0, y: 0, width: 0, height: 0 };

const holds = (outer: Rectangle, { x, y, width, height }: Rectangle) =>
  x >= outer.x &&
  y >= outer.y &&
  x + width <= outer.x + outer.width &&
  y + height <= outer.y + outer.height;

function toChunks({ x, y, width, height }: Rectangle, side = CHUNK): Rectangle {
  if (width * height === 0) return NOWHERE;
  const [left, top] = [x, y].map((start) => Math.floor(start / side) * side);
  const [across, down] = [x + width - left, y + height - top].map(
    (span) => Math.ceil(span / side) * side,
  );
  return { x: left, y: top, width: across, height: down };
}

/** The box round a layer's tiles. */
function filled({ x, y, width, height, data }: TileLayer): Rectangle {
  let box = NOWHERE;
  for (let row = 0; row < height; row++) {
    let [first, end] = [row * width, (row + 1) * width];
    while (first < end && !data[first]) first++;
    while (first < end && !data[end - 1]) end--;
    box = union(box, { x: x + first - row * width, y: y + row, width: end - first, height: 1 });
  }
  return box;
}

/** One element's tiles. They are the source's own until the first edit, which copies what it touches. */
export class TileEditor {
  grids: Grids;
  readonly usage: Usage[];
  readonly #copied = new Set<number>();
  #occupied?: Rectangle;

  constructor(
    readonly source: SourceMap,
    readonly map: MapModel,
    readonly layers: readonly TileLayer[],
  ) {
    this.grids = source.grids;
    this.usage = [...source.usage];
  }

  /** The chunks that have held a tile, as Tiled measures an infinite map. */
  get occupied(): Rectangle {
    return (this.#occupied ??= this.layers
      .map((layer) => toChunks(filled(layer)))
      .reduce(union, NOWHERE));
  }

  /** Makes the next edit of each layer copy its cells again. */
  share() {
    this.#copied.clear();
  }

  /** The position of a cell in a layer's data, or -1 outside it. */
  indexOf(layer: TileLayer, x: number, y: number): number {
    const cell = { x: readNumber('x', x, CELL), y: readNumber('y', y, CELL), width: 1, height: 1 };
    return holds(layer, cell) ? (cell.y - layer.y) * layer.width + cell.x - layer.x : -1;
  }

  /** Writes a block of gids, or fills it with one. Returns whether the layer's pieces have changed. */
  write(
    { layer, grid }: LayerNode<TileLayer>,
    given: Rectangle,
    tiles: number | ArrayLike<number>,
  ): boolean {
    const [x, y] = [readNumber('x', given.x, CELL), readNumber('y', given.y, CELL)];
    const [width, height] = [
      readNumber('width', given.width, SPAN),
      readNumber('height', given.height, SPAN),
    ];
    const block = { x, y, width, height };
    const filling = typeof tiles !== 'object' || tiles === null;
    const gids =
      tiles instanceof Uint32Array
        ? tiles
        : Uint32Array.from(filling ? [tiles] : tiles, (gid) => readNumber('tile', gid, GID));
    if (!filling && gids.length !== width * height) {
      throw new OnedrawError(
        'invalid-value',
        `There are ${gids.length} tiles for ${width} × ${height} cells.`,
      );
    }
    if (width * height === 0) return false;

    const grown = !holds(layer, block);
    if (grown) this.#grow(layer, block);
    if (this.grids === this.source.grids) this.grids = new Grids(this.layers, this.source.grids);
    if (!this.#copied.has(grid)) {
      this.#copied.add(grid);
      layer.data = layer.data.slice();
      this.usage[grid] = new Usage(this.usage[grid]);
    }
    for (let row = 0; row < height; row++) {
      const start = (y - layer.y + row) * layer.width + x - layer.x;
      if (filling) layer.data.fill(gids[0], start, start + width);
      else layer.data.set(gids.subarray(row * width, (row + 1) * width), start);
    }
    this.grids.mark({ layer: grid, x: x - layer.x, y: y - layer.y, width, height });
    if (this.#occupied && gids.some(Boolean))
      this.#occupied = union(this.#occupied, toChunks(block));
    const unstacked = this.#unstack(layer, block);
    return this.usage[grid].note(gids) || grown || unstacked;
  }

  /** A new tile replaces the whole stack in its cell. */
  #unstack(layer: TileLayer, block: Rectangle): boolean {
    const before = layer.loose;
    if (!before) return false;
    const [width, height] = [
      layer.gridSize ?? this.map.tileWidth,
      layer.gridSize ?? this.map.tileHeight,
    ];
    const cellOf = (x: number, y: number) => ({
      x: Math.round(x / width),
      y: Math.round(y / height),
      width: 1,
      height: 1,
    });
    const kept = before.filter(({ x, y }) => !holds(block, cellOf(x, y)));
    if (kept.length < before.length) layer.loose = kept;
    return kept.length < before.length;
  }

  #grow(layer: TileLayer, block: Rectangle) {
    if (!this.map.infinite) {
      const message = `Cells from ${block.x}, ${block.y} to ${block.x + block.width - 1}, ${block.y + block.height - 1} aren't all in layer "${layer.name}", which is ${layer.width} × ${layer.height}.`;
      throw new OnedrawError('invalid-value', message);
    }
    const box = union(layer, toChunks(block, GROWTH));
    const [widest, tallest] = (['width', 'height'] as const).map((side) =>
      Math.max(box[side], ...this.layers.map((other) => other[side])),
    );
    if (
      Math.max(widest, tallest) > MAP_LIMITS.side ||
      widest * tallest * this.layers.length > MAP_LIMITS.cells
    ) {
      const message = `A tile at ${block.x}, ${block.y} would stretch layer "${layer.name}" to ${box.width} × ${box.height}, past the limits of ${MAP_LIMITS.side} cells a side and ${MAP_LIMITS.cells} in all.`;
      throw new OnedrawError('too-large', message);
    }
    const data = new Uint32Array(box.width * box.height);
    for (let row = 0; row < layer.height && layer.width > 0; row++) {
      const line = layer.data.subarray(row * layer.width, (row + 1) * layer.width);
      data.set(line, (layer.y - box.y + row) * box.width + layer.x - box.x);
    }
    Object.assign(layer, { x: box.x, y: box.y, width: box.width, height: box.height, data });
    this.grids = new Grids(this.layers);
  }
}
