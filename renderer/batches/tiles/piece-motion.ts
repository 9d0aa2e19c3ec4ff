import type { Piece } from './scene.js';

/**
 * How far each world point of a piece has come from where it was in `before`: a matrix on the point's
 * distance from the piece's top left corner, and the distance that the corner itself has come.
 */
export function pieceMotion(now: Piece, before: Piece) {
  if (now === before) return { matrix: [0, 0, 0, 0], shift: [0, 0] } as const;
  // A sprite's shape takes the world to its picture, and the earlier one's inverse takes that back.
  const [{ shape, reach }, earlier] = [now.unflipped ?? now, before.unflipped ?? before];
  const [a, b, c, d] = earlier.shape;
  const back = (x: number, y: number) => {
    const [u, v] = [shape[0] * x + shape[2] * y, shape[1] * x + shape[3] * y];
    return [d * u - c * v, a * v - b * u].map((part) => part / (a * d - b * c));
  };
  const [across, down] = [back(1, 0), back(0, 1)];
  const corner = back(now.bounds[0] - reach[0], now.bounds[1] - reach[1]);
  const come = (axis: number) =>
    now.bounds[axis] + now.place[axis] - (corner[axis] + earlier.reach[axis] + before.place[axis]);
  return {
    matrix: [1 - across[0], -across[1], -down[0], 1 - down[1]],
    shift: [come(0), come(1)],
  } as const;
}
