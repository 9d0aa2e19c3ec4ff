import type { Deltas } from '../../../renderer/blendshapes/shape-set.js';
import { BLOCK } from '../../../shaders/blendshape-layout.js';
import { deltaAt, DeltaPacker, eachMoved } from '../../base/blendshapes/deltas.js';
import { ShapeLibrary, type Target } from '../../base/blendshapes/shape-library.js';
import { faceAliases } from '../face-names.js';
import { NODE, type Skeleton } from '../model.js';
import type { Accessors } from './accessors.js';
import type { GltfFile } from './gltf-file.js';
import type { VertexRun } from './primitives.js';
import type { Vertices } from './vertices.js';

const PLANES = ['POSITION', 'NORMAL', 'TANGENT'];

/** Most exporters put the names on the mesh, and a few on its primitives. A nameless one is its index. */
function targetNames(file: GltfFile, { firstTargets, names }: Skeleton): string[] {
  return names.flatMap((_, node) => {
    const length = firstTargets[node + 1] - firstTargets[node];
    if (length === 0) return [];
    const mesh = file.at('meshes', file.at('nodes', node).mesh);
    const given = [mesh, ...mesh.primitives]
      .map(({ extras }) => extras?.targetNames)
      .find(Array.isArray) as string[] | undefined;
    return Array.from({ length }, (_, index) => String(given?.[index] ?? '').trim() || `${index}`);
  });
}

async function pack(accessors: Accessors, sources: (number | undefined)[], count: number) {
  const vectors: (Float32Array | undefined)[] = [];
  for (const source of sources) {
    const values = source === undefined ? undefined : await accessors.floats(source);
    if (values && values.length !== count * 3) {
      throw accessors.file.damaged(`accessors[${source}] doesn't have a delta for each vertex`);
    }
    vectors.push(values);
  }
  const packer = new DeltaPacker(count, vectors.findLastIndex(Boolean) + 1);
  await accessors.file.pacer.each(count, (start, end) => packer.addVectors(vectors, start, end));
  const deltas = packer.finish();
  accessors.file.willKeep(deltas?.texels.byteLength ?? 0);
  return deltas;
}

function diagonal(positions: ArrayLike<number>, { first, count }: VertexRun): number {
  const spans = [0, 1, 2].map((axis) => {
    let [least, most] = [Infinity, -Infinity];
    for (let at = first * 3 + axis; at < (first + count) * 3; at += 3) {
      if (positions[at] < least) least = positions[at];
      if (positions[at] > most) most = positions[at];
    }
    return most - least;
  });
  return Math.hypot(...spans);
}

/** Packs every target. `moved` has a 1 for each vertex that any of them moves. */
export async function readShapes(
  vertices: Vertices,
  skeleton: Skeleton,
  runs: readonly VertexRun[],
) {
  const { accessors, slots, unused } = vertices;
  const { file } = accessors;
  const targets = targetNames(file, skeleton).map((name, target) => ({
    name,
    resting: !!skeleton.rest[skeleton.names.length * NODE.size + target],
    parts: [] as Target['parts'][number][],
  }));
  const [positions, joints] = [vertices.array('aPosition'), vertices.array('aJoints')];
  const moved = new Uint8Array(vertices.count);
  const packed = new Map<string, Deltas | undefined>();
  let denseBytes = 0;

  for (const run of runs) {
    const [first, end] = skeleton.firstTargets.subarray(run.node);
    const own = run.source.targets?.slice(0, end - first) ?? [];
    const size = own.length && diagonal(positions, run);
    for (const [index, target] of own.entries()) {
      await file.pacer.breathe();
      denseBytes += PLANES.filter((plane) => plane in target).length * run.count * 16;
      const sources = PLANES.map((plane) =>
        plane in run.source.attributes && !unused.has(plane) ? target[plane] : undefined,
      );
      const key = `${sources.join()} ${run.count}`;
      if (!packed.has(key)) packed.set(key, await pack(accessors, sources, run.count));
      else file.willUnpack(run.count);
      const deltas = packed.get(key);
      if (!deltas) continue;
      targets[first + index].parts.push({ deltas, firstBlock: run.first / BLOCK, size });
      eachMoved(deltas, (within, at) => {
        const vertex = run.first + within;
        moved[vertex] = 1;
        const x = positions[vertex * 3] + deltaAt(deltas, at, 0);
        const y = positions[vertex * 3 + 1] + deltaAt(deltas, at, 1);
        slots.include(joints[vertex * 4], x, y, positions[vertex * 3 + 2] + deltaAt(deltas, at, 2));
      });
    }
  }
  return { shapes: new ShapeLibrary(targets, denseBytes, faceAliases), moved };
}
