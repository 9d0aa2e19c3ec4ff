import type { Fields } from '../../model/fields.js';
import { FLIP, type LooseTile } from '../../model/map-model.js';
import type { TileSource } from './ldtk-tilesets.js';

/** Splits a list of tiles so that drawing `data` and then `loose` is the same as drawing the list. */
export function placeTiles(
  tiles: Fields[],
  source: TileSource,
  { width, height, gridSize }: { width: number; height: number; gridSize: number },
): { data: Uint32Array; loose: LooseTile[] } {
  const data = new Uint32Array(width * height);
  const covered = new Uint8Array(width * height);
  const loose: LooseTile[] = [];
  const span = (from: number, count: number) => [
    Math.max(0, Math.floor(from / gridSize)),
    Math.min(count, Math.ceil((from + source.size) / gridSize)),
  ];

  for (const tile of tiles) {
    const [x, y] = tile.numbers('px', 2);
    const [sourceX, sourceY] = tile.numbers('src', 2);
    const flips = tile.integer('f', 0);
    const opacity = tile.number('a', 1);
    const gid =
      source.gidAt(sourceX, sourceY) +
      (flips & 1 ? FLIP.HORIZONTAL : 0) +
      (flips & 2 ? FLIP.VERTICAL : 0);

    const [left, right] = span(x, width);
    const [top, bottom] = span(y, height);
    const isInside = left < right && top < bottom;
    // A tile of another size hangs from the cell's top in LDtk, but stands on its bottom in `data`.
    const fillsCell = source.size === gridSize && x === left * gridSize && y === top * gridSize;
    const cell = top * width + left;
    if (isInside && fillsCell && opacity === 1 && !covered[cell]) data[cell] = gid;
    else loose.push({ gid, x, y, opacity });
    if (!isInside) continue;
    for (let row = top; row < bottom; row++)
      covered.fill(1, row * width + left, row * width + right);
  }
  return { data, loose };
}
