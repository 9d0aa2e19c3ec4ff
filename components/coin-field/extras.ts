/** What only fields with shapes or motion vectors need. It is fetched when the first one does. */
import type { CoinScene } from '../../renderer/batches/coins/scene.js';
import { bakeShapes } from '../base/blendshapes/bake-shapes.js';
import type { Movement } from '../base/motion/motion-decision.js';

/**
 * A coin's mesh is its box, which stands on its foot and is the same on both sides. So one vertex
 * describes it: the top right corner, at x = 0.5 and y = 1 in coin sizes. Both shapes keep its area.
 */
export const COIN_SHAPES = bakeShapes(1, 1, {
  squash: { position: () => [0.5 / 0.72 - 0.5, -0.28, 0] },
  stretch: { position: () => [0.5 / 1.22 - 0.5, 0.22, 0] },
});

const PLACEMENT = ['coinSize', 'scatterArea'] as const;

export function coinMovement(
  now: CoinScene,
  before: CoinScene,
  editedPages: CoinScene['editedPages'],
): Movement<CoinScene> {
  const { jumpPhase, jumpHeight, variation, popTicks } = now;
  const camera = { ...now, view: before.view };
  return {
    transformChanged:
      !!editedPages?.size || PLACEMENT.some((key) => String(now[key]) !== String(before[key])),
    deformed: !!(now.shapes ?? before.shapes),
    rewound(extent) {
      if (extent === 'camera') return camera;
      return {
        ...before,
        editedPages,
        ...(extent === 'object' && { jumpPhase, jumpHeight, variation, popTicks }),
      };
    },
  };
}
