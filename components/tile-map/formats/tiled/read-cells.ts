import { quote } from '../../../base/onedraw-error.js';
import type { Fields } from '../../model/fields.js';
import { checkLimit, type MapBudget } from '../../model/limits.js';
import type { Rectangle } from '../../model/map-model.js';
import { decodeCells } from './decode-cells.js';

/** A tile layer's box, and a way to get its gids once every layer's box is known to fit. */
export interface PlannedCells {
  box: Rectangle;
  decode: () => Promise<Uint32Array>;
}

function boxRound(parts: Rectangle[]): Rectangle {
  let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity];
  for (const { x, y, width, height } of parts) {
    left = Math.min(left, x);
    top = Math.min(top, y);
    right = Math.max(right, x + width);
    bottom = Math.max(bottom, y + height);
  }
  if (parts.length === 0) return { x: 0, y: 0, width: 0, height: 0 };
  return { x: left, y: top, width: right - left, height: bottom - top };
}

function planChunks(layer: Fields, name: string, budget: MapBudget): PlannedCells {
  const chunks = layer.children('chunks').map((chunk) => ({
    x: chunk.integer('x', 0) + layer.integer('x', 0),
    y: chunk.integer('y', 0) + layer.integer('y', 0),
    width: chunk.integer('width', undefined, 0),
    height: chunk.integer('height', undefined, 0),
    data: chunk.raw.data,
  }));
  const box = boxRound(chunks);
  budget.addCells(box.width, box.height, `the box round the chunks of ${name}`);
  // Chunks may overlap, so their box doesn't bound the work of decoding them.
  const total = chunks.reduce((sum, { width, height }) => sum + width * height, 0);
  checkLimit('cells', total, `The number of cells in the chunks of ${name}`);

  async function decode() {
    const gids = new Uint32Array(box.width * box.height);
    for (const { x, y, width, height, data } of chunks) {
      const part = await decodeCells(data, layer, width * height, `chunk ${x},${y} of ${name}`);
      const start = (y - box.y) * box.width + x - box.x;
      for (let row = 0; row < height; row++)
        gids.set(part.subarray(row * width, (row + 1) * width), start + row * box.width);
    }
    return gids;
  }
  return { box, decode };
}

export function planCells(layer: Fields, map: Fields, budget: MapBudget): PlannedCells {
  const name = `layer ${quote(layer.string('name', ''))}`;
  const { data } = layer.raw;
  const isBlank = typeof data === 'string' ? !/\S/.test(data) : layer.array('data').length === 0;
  if (isBlank && (map.raw.infinite || layer.has('chunks'))) return planChunks(layer, name, budget);

  const box = {
    x: layer.integer('x', 0) + layer.integer('startx', 0),
    y: layer.integer('y', 0) + layer.integer('starty', 0),
    width: layer.integer('width', map.integer('width', 0), 0),
    height: layer.integer('height', map.integer('height', 0), 0),
  };
  budget.addCells(box.width, box.height, name);
  return { box, decode: () => decodeCells(data ?? [], layer, box.width * box.height, name) };
}
