import * as vec3 from 'gl-matrix/esm/vec3.js';
import { BLOCK } from '../../../../shaders/blendshape-layout.js';
import { deltaAt, eachMoved } from '../../../base/blendshapes/deltas.js';
import type { ShapeLibrary } from '../../../base/blendshapes/shape-library.js';
import type { Pacer } from '../../../base/files/pacer.js';
import { MOODS, type Expression } from '../rig/expressions.js';

/** Where an expression takes each vertex that it moves. */
async function movesOf({ morphs }: Expression, { targets }: ShapeLibrary, pacer: Pacer) {
  const moves = new Map<number, number[]>();
  for (const [target, binds] of Map.groupBy(morphs, ({ target }) => target)) {
    const weight = binds.reduce((sum, bind) => sum + bind.weight, 0);
    for (const { deltas, firstBlock } of targets[target].parts) {
      await pacer.breathe();
      eachMoved(deltas, (within, at) => {
        const vertex = firstBlock * BLOCK + within;
        const before = moves.get(vertex) ?? [0, 0, 0];
        moves.set(
          vertex,
          before.map((part, axis) => part + deltaAt(deltas, at, axis) * weight),
        );
      });
    }
  }
  return moves;
}

/**
 * How much of a blink each mood has in it, by the mood's target. 0.x can't say that a smile shuts
 * the eyes, and many files of 1.0 don't.
 */
export async function measureLids(
  expressions: readonly Expression[],
  shapes: ShapeLibrary,
  pacer: Pacer,
): Promise<Map<number, number>> {
  const shares = new Map<number, number>();
  const blink = expressions.find(({ name }) => name === 'blink');
  if (!blink) return shares;
  const lids = [...(await movesOf(blink, shapes, pacer))];
  const whole = lids.reduce((sum, [, move]) => sum + vec3.squaredLength(move), 0);
  for (const mood of expressions) {
    if (!MOODS.includes(mood.name) || ['block', 'blend'].includes(mood.overrides[blink.group]))
      continue;
    const moves = await movesOf(mood, shapes, pacer);
    const along = lids.reduce(
      (sum, [vertex, move]) => sum + vec3.dot(move, moves.get(vertex) ?? [0, 0, 0]),
      0,
    );
    if (along > 0) shares.set(mood.target, along / whole);
  }
  return shares;
}
