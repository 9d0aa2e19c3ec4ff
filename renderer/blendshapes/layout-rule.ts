import type { ShapeLayout } from './shape-set.js';

/** One more draw costs about what this many triangles lose in the morphing shader. See docs/performance.md. */
const TRIANGLES_PER_DRAW = 3000;

/** Whether to draw the triangles that shapes move apart from the `still` ones, summed over a draw's elements. */
export const shouldSplit = (layout: ShapeLayout, still: number) =>
  layout === 'auto' ? still >= TRIANGLES_PER_DRAW : layout === 'split';
