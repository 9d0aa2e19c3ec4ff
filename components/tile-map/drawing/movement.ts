import type { MapScene } from '../../../renderer/batches/tiles/scene.js';
import type { Movement } from '../../base/motion/motion-decision.js';

/** Only objects move in a map's world. An animated tile changes its picture, and stays put. */
export function mapMovement(now: MapScene, before: MapScene): Movement<MapScene> {
  const edited = now.pieces !== before.pieces;
  const earlier = new Map(edited ? before.pieces.map((piece) => [piece.object, piece]) : []);
  earlier.delete(undefined);
  const pieces = edited
    ? now.pieces.map((piece) => earlier.get(piece.object) ?? piece)
    : now.pieces;
  const transformChanged = edited && pieces.some((piece, at) => piece !== now.pieces[at]);
  return {
    transformChanged,
    deformed: false,
    rewound: (extent) => ({
      ...now,
      view: before.view,
      pieces: extent !== 'camera' && transformChanged ? pieces : now.pieces,
    }),
  };
}
