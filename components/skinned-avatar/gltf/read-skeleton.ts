import { MathUtils, type GLTF, type vec3, type vec4, type mat4 } from '@gltf-transform/core';
import { NODE, type Skeleton } from '../model.js';
import type { GltfFile } from './gltf-file.js';

const MAX_NODES = 65_535;
const MAX_TARGETS = 65_535;

function restOf(node: GLTF.INode): number[] {
  const { translation = [0, 0, 0], rotation = [0, 0, 0, 1], scale = [1, 1, 1], matrix } = node;
  if (!matrix) return [...translation, ...rotation, ...scale];
  MathUtils.decompose(matrix as mat4, translation as vec3, rotation as vec4, scale as vec3);
  // A scale of zero leaves no rotation to find.
  return [...translation, ...(rotation.every(Number.isFinite) ? rotation : [0, 0, 0, 1]), ...scale];
}

export function readSkeleton(file: GltfFile): Skeleton {
  const { nodes = [] } = file.json;
  file.limit(nodes.length, MAX_NODES, 'nodes');
  const parents = new Int32Array(nodes.length).fill(-1);
  const firstTargets = new Int32Array(nodes.length + 1);
  const meshOf = ({ mesh }: GLTF.INode) =>
    mesh === undefined ? undefined : file.at('meshes', mesh);
  nodes.forEach((node, index) => {
    for (const child of node.children ?? []) {
      file.at('nodes', child);
      if (parents[child] >= 0) throw file.damaged(`nodes[${child}] has two parents`);
      parents[child] = index;
    }
    const targets = meshOf(node)?.primitives.find(({ targets }) => targets?.length)?.targets;
    firstTargets[index + 1] = firstTargets[index] + (targets?.length ?? 0);
    file.limit(firstTargets[index + 1], MAX_TARGETS, 'or more blendshapes');
  });

  const order = [...parents.keys()].filter((node) => parents[node] < 0);
  for (const node of order) for (const child of nodes[node].children ?? []) order.push(child);
  if (order.length < nodes.length) throw file.damaged('some of its nodes are their own ancestors');

  const weightsAt = nodes.length * NODE.size;
  const rest = new Float64Array(weightsAt + firstTargets[nodes.length]);
  nodes.forEach((node, index) => {
    const own = restOf(node);
    if (own.length !== NODE.size || !own.every(Number.isFinite)) {
      throw file.damaged(`the transform of nodes[${index}] is not all numbers`);
    }
    rest.set(own, index * NODE.size);
    const weights = node.weights ?? meshOf(node)?.weights ?? [];
    const count = firstTargets[index + 1] - firstTargets[index];
    rest.set(weights.slice(0, count), weightsAt + firstTargets[index]);
  });
  const names = nodes.map(({ name }) => String(name ?? ''));
  return { names, parents, order: Int32Array.from(order), firstTargets, rest };
}
