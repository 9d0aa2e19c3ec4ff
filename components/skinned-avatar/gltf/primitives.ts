import type { GLTF } from '@gltf-transform/core';
import type { Topology } from '../../../renderer/batches/avatar/scene.js';
import { BLOCK } from '../../../shaders/blendshape-layout.js';
import type { Skeleton } from '../model.js';
import type { DracoExtension } from './accessors.js';
import { extensionOf, type GltfFile } from './gltf-file.js';

const MAX_PRIMITIVES = 65_535;

/** How one of glTF's modes becomes a plain list: its length, and where each index comes from. */
interface Mode {
  topology: Topology;
  length(count: number): number;
  source(at: number, count: number): number;
}

const list = (topology: Topology, corners: number): Mode => ({
  topology,
  length: (count) => count - (count % corners),
  source: (at) => at,
});
const joined = (source: (triangle: number, corner: number) => number): Mode => ({
  topology: 'triangle-list',
  length: (count) => Math.max(count - 2, 0) * 3,
  source: (at) => source(Math.floor(at / 3), at % 3),
});
const line = (open: number): Mode => ({
  topology: 'line-list',
  length: (count) => Math.max(count - open, 0) * 2,
  source: (at, count) => ((at + 1) >> 1) % count,
});
const MODES = [
  list('point-list', 1),
  list('line-list', 2),
  line(0),
  line(1),
  list('triangle-list', 3),
  joined((triangle, corner) => triangle + (triangle % 2 && corner ? 3 - corner : corner)),
  joined((triangle, corner) => (corner === 2 ? 0 : triangle + corner + 1)),
];

/** Vertices on one node. Primitives that name the same accessors share them. */
export interface VertexRun {
  node: number;
  source: GLTF.IMeshPrimitive;
  draco?: DracoExtension;
  first: number;
  count: number;
}

export interface Primitive {
  source: GLTF.IMeshPrimitive;
  run: VertexRun;
  mode: Mode;
  /** How many indices it has in the file, and as a plain list. */
  given: number;
  length: number;
}

function shownNodes(file: GltfFile, { order, parents }: Skeleton): number[] {
  const { scene = 0, scenes } = file.json;
  const roots = scenes?.length ? new Set(file.at('scenes', scene).nodes) : undefined;
  const shown = new Set<number>();
  for (const node of order)
    if (!roots || roots.has(node) || shown.has(parents[node])) shown.add(node);
  return [...shown].sort((a, b) => a - b);
}

/** Lays out what the scene draws from its JSON alone, so that too much is refused before it is read. */
export async function listPrimitives(file: GltfFile, skeleton: Skeleton) {
  const runs = new Map<string, VertexRun>();
  const primitives: Primitive[] = [];
  const countOf = (accessor: number) => {
    const { count } = file.at('accessors', accessor);
    if (Number.isInteger(count) && count >= 0) return count;
    throw file.damaged(`accessors[${accessor}] has no whole count`);
  };
  let [vertexCount, triangles] = [0, 0];
  for (const node of shownNodes(file, skeleton)) {
    const { mesh } = file.at('nodes', node);
    for (const source of mesh === undefined ? [] : file.at('meshes', mesh).primitives) {
      await file.pacer.breathe();
      const { attributes, targets, indices } = source;
      const mode = MODES[source.mode ?? 4];
      if (!mode) throw file.damaged(`meshes[${mesh}] has an unknown mode`);
      if (attributes.POSITION === undefined) continue;
      const count = countOf(attributes.POSITION);
      const given = indices === undefined ? count : countOf(indices);
      const length = mode.length(given);
      if (length === 0) continue;

      const draco = extensionOf<DracoExtension>(source, 'KHR_draco_mesh_compression');
      const key = JSON.stringify([node, attributes, targets, draco]);
      let run = runs.get(key);
      if (!run) {
        // Starting on a block lets runs with the same targets share their deltas.
        const first = targets?.length ? Math.ceil(vertexCount / BLOCK) * BLOCK : vertexCount;
        runs.set(key, (run = { node, source, draco, first, count }));
        vertexCount = first + count;
      }
      triangles += Math.ceil(length / 3);
      file.limit(
        primitives.push({ source, run, mode, given, length }),
        MAX_PRIMITIVES,
        'or more primitives',
      );
    }
  }
  const remedy = 'Simplify the model, or raise limits.triangles.';
  file.limit(triangles, file.limits.triangles, 'triangles', remedy);
  file.limit(vertexCount, file.limits.triangles * 3 + runs.size * BLOCK, 'vertices', remedy);
  return { runs: [...runs.values()], primitives, vertexCount };
}
