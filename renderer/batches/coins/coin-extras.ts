import type { Cell } from '../../contract.js';
import { SHAPE_SHADER, writeActiveShapes } from '../../blendshapes/active-shapes.js';
import { ShapePainter } from '../../blendshapes/shape-painter.js';
import type { ShapeState } from '../../blendshapes/shape-set.js';
import type { CoinHeap } from './coin-heap.js';
import type { CoinScene } from './scene.js';

/** Each shape has its own weight at each point of a jump, so the shader looks them up one by one. */
const alone = (shapes: ShapeState | undefined, target: number) =>
  Float32Array.of(0, 0).map((_, at) => (at === target ? (shapes?.weights[at] ?? 0) : 0));

/** What only fields with shapes or motion vectors need on the GPU. */
export class CoinExtras extends ShapePainter {
  readonly shader = SHAPE_SHADER;

  /**
   * The table starts with a word for each row of the heap: where that page's coins are as they were
   * in the previous frame, or 0 if none has been edited. Gives where each field's two shapes are listed.
   */
  write(cells: readonly Cell<CoinScene>[], heap: CoinHeap) {
    const { table } = this;
    this.useSets(cells.map(({ owner, data }) => [owner, data.shapes?.set]));
    table.begin();
    const directory = table.reserve(Math.ceil((heap.texture?.height ?? 0) / 4));
    const lists = cells.map(({ data, previous }) => {
      for (const [page, words] of previous?.editedPages ?? []) {
        const [row, start] = [heap.rowsOf(data.coins).at(page), table.append(words)];
        if (row !== undefined) table.words[directory * 4 + row] = start;
      }
      const shapes = data.shapes ?? previous?.shapes;
      const both = [0, 1].flatMap((target) => {
        const [weights, earlier] = [data, previous ?? data].map((scene) =>
          alone(scene.shapes, target),
        );
        return [
          ...(shapes
            ? writeActiveShapes(table, this.deltas, { ...shapes, weights }, earlier)
            : [0, 0, 0]),
          0,
        ];
      });
      return table.append(Uint32Array.from(both));
    });
    return { lists, textures: this.commitTextures() };
  }
}
