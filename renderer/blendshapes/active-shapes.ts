import { BLOCK, LIST_WIDTH } from '../../shaders/blendshape-layout.js';
import blendshapes from '../../shaders/chunks/blendshapes.glsl?raw';
import list from '../../shaders/chunks/list.glsl?raw';
import type { FrameTable } from '../frame-table.js';
import type { DeltaStore } from './delta-store.js';
import type { ShapeState } from './shape-set.js';

/** What a shader needs in order to `#include <list>` and `<blendshapes>`. */
export const SHAPE_SHADER = {
  chunks: { list, blendshapes },
  constants: { BLOCK, LIST_WIDTH },
  textures: ['uFrame', 'uDeltas'],
};

/** Where the directory starts, its first block and its length, which is 0 if nothing is active. */
export type ShapeLists = readonly [start: number, firstBlock: number, blocks: number];

/** In an entry's second word, above the two bits of its planes: another entry follows. */
const MORE = 4;

function countBits(bits: number): number {
  bits -= (bits >>> 1) & 0x55555555;
  bits = (bits & 0x33333333) + ((bits >>> 2) & 0x33333333);
  return Math.imul((bits + (bits >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
}

/**
 * Writes, for each block of vertices, the list of active shapes that move it. A directory has a word
 * for each block: the index of its first entry, or 0. An entry is a texel: the block's mask, where
 * its deltas start, the weight and the previous weight.
 */
export function writeActiveShapes(
  table: FrameTable,
  store: DeltaStore,
  { set, weights }: ShapeState,
  previous = weights,
): ShapeLists {
  store.preload(set);
  const active = [];
  let [first, end, entries] = [Infinity, 0, 0];
  for (let target = 0; target < weights.length; target++) {
    if (!weights[target] && !previous[target]) continue;
    for (const { deltas, firstBlock } of set.partsOf(target)) {
      const { blocks } = deltas;
      active.push({ target, deltas, firstBlock });
      first = Math.min(first, firstBlock + blocks[0]);
      end = Math.max(end, firstBlock + blocks[blocks.length - 2] + 1);
      entries += blocks.length / 2;
    }
  }
  if (entries === 0) return [0, 0, 0];

  const directory = table.reserve(Math.ceil((end - first) / 4));
  let cursor = table.reserve(entries);
  const { words, floats } = table;
  const base = directory * 4 - first;
  for (const {
    deltas: { blocks },
    firstBlock,
  } of active) {
    for (let at = 0; at < blocks.length; at += 2) words[base + firstBlock + blocks[at]]++;
  }
  // Each list is filled from its end, which leaves the directory pointing at its start.
  const ends = new Uint32Array(end - first);
  for (let block = first; block < end; block++) {
    const count = words[base + block];
    if (count > 0) words[base + block] = ends[block - first] = cursor += count;
  }
  for (const { target, deltas, firstBlock } of active) {
    const { blocks, planes } = deltas;
    for (let at = 0, texel = store.place(deltas); at < blocks.length; at += 2) {
      const block = firstBlock + blocks[at];
      const more = words[base + block] < ends[block - first] ? MORE : 0;
      const entry = --words[base + block] * 4;
      words[entry] = blocks[at + 1];
      words[entry + 1] = (texel << 3) | more | planes;
      floats[entry + 2] = weights[target];
      floats[entry + 3] = previous[target];
      texel += countBits(blocks[at + 1]) * planes;
    }
  }
  return [directory, first, end - first];
}
