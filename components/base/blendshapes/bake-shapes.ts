import { DeltaPacker } from './deltas.js';
import { ShapeLibrary } from './shape-library.js';

type Delta = (vertex: number) => readonly [x: number, y: number, z: number];

/** The shapes of a mesh of our own, from their deltas at each vertex. `size` is the mesh's. */
export function bakeShapes(
  count: number,
  size: number,
  shapes: Record<string, { position: Delta; normal?: Delta }>,
): ShapeLibrary {
  let denseBytes = 0;
  const targets = Object.entries(shapes).map(([name, { position, normal }]) => {
    const vectors = (normal ? [position, normal] : [position]).map((delta) =>
      Float32Array.from(Array.from({ length: count }, (_, vertex) => delta(vertex)).flat()),
    );
    denseBytes += vectors.length * count * 16;
    const packer = new DeltaPacker(count, vectors.length);
    packer.addVectors(vectors, 0, count);
    const deltas = packer.finish();
    return { name, parts: deltas ? [{ deltas, firstBlock: 0, size }] : [] };
  });
  return new ShapeLibrary(targets, denseBytes);
}
