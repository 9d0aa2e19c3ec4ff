import type { Material, Mesh, Part } from '../../../renderer/batches/avatar/scene.js';
import type { Primitive } from './primitives.js';
import type { Vertices } from './vertices.js';

/** Translucent meshes are drawn one by one, so that they can be sorted, unless there are more than this. */
const MAX_SORTED = 32;

export interface Merging {
  vertices: Vertices;
  materials: readonly Material[];
  /** The place of a primitive's material in that list. */
  materialOf(primitive: Primitive): number;
  /** A 1 for each vertex that a shape moves. */
  moved: Uint8Array;
  /** Whether a slot's matrix is a reflection, which turns triangles inside out. */
  mirrors(slot: number): boolean;
}

/** A primitive as a plain list of the model's vertices. */
async function plainIndices(primitive: Primitive, merging: Merging): Promise<Uint32Array> {
  const { source, run, mode, given, length } = primitive;
  const { accessors, decodedIndices } = merging.vertices;
  const indices =
    decodedIndices.get(run) ??
    (source.indices === undefined ? undefined : await accessors.integers(source.indices));
  const flipped =
    mode.topology === 'triangle-list' &&
    merging.mirrors(merging.vertices.array('aJoints')[run.first * 4]);
  const plain = new Uint32Array(length);
  await accessors.file.pacer.each(length, (start, end) => {
    for (let at = start; at < end; at++) {
      const from = mode.source(flipped ? at + 2 - 2 * (at % 3) : at, given);
      const vertex = indices ? indices[from] : from;
      if (!(vertex < run.count)) {
        throw accessors.file.damaged(
          `accessors[${source.indices}] has an index past the last vertex`,
        );
      }
      plain[at] = run.first + vertex;
    }
  });
  return plain;
}

function anchorOf({ vertices }: Merging, list: Uint32Array): Part['anchor'] {
  const [positions, joints] = [vertices.array('aPosition'), vertices.array('aJoints')];
  const step = Math.ceil(list.length / 256);
  const slot = joints[list[list.length >> 1] * 4];
  const samples = Array.from(
    { length: Math.ceil(list.length / step) },
    (_, at) => list[at * step],
  ).filter((vertex) => joints[vertex * 4] === slot);
  samples.push(list[list.length >> 1]);
  const mean = (axis: number) =>
    samples.reduce((sum, vertex) => sum + positions[vertex * 3 + axis], 0) / samples.length;
  return { slot, point: [0, 1, 2].map(mean) };
}

/** Joins the primitives that are drawn alike, with the triangles that shapes move first. */
export async function mergeParts(
  primitives: readonly Primitive[],
  merging: Merging,
): Promise<Mesh> {
  const { vertices, materials, moved } = merging;
  const { pacer } = vertices.accessors.file;
  const lookOf = (primitive: Primitive) => {
    const [material, { attributes }] = [merging.materialOf(primitive), primitive.source];
    const flat = !('NORMAL' in attributes);
    const tangents = !flat && 'TANGENT' in attributes && !!materials[material].maps.uNormalMap;
    return { material, topology: primitive.mode.topology, flat, tangents };
  };
  const total = primitives.reduce((sum, { length }) => sum + length, 0);
  // The highest index of either type would restart the primitive.
  const indices = new (vertices.count < 0xffff ? Uint16Array : Uint32Array)(total);
  const parts: Part[] = [];
  let cursor = 0;

  const translucent = (each: Primitive) =>
    materials[merging.materialOf(each)].alphaMode === 'BLEND';
  const sorted =
    new Set(primitives.filter(translucent).map(({ run }) => run.node)).size <= MAX_SORTED;
  const keyOf = (each: Primitive) =>
    JSON.stringify([lookOf(each), sorted && translucent(each) && each.run.node]);

  for (const alike of Map.groupBy(primitives, keyOf).values()) {
    const [look, start] = [lookOf(alike[0]), cursor];
    const lists = [];
    for (const primitive of alike) lists.push(await plainIndices(primitive, merging));
    const append = (list: Uint32Array, moving: number) =>
      pacer.each(list.length, (from, end) => {
        for (let at = from; at < end; at += 3) {
          if ((moved[list[at]] | moved[list[at + 1]] | moved[list[at + 2]]) !== moving) continue;
          for (let corner = at; corner < at + 3; corner++) indices[cursor++] = list[corner];
        }
      });
    let movedEnd = start;
    if (look.topology === 'triangle-list' && !translucent(alike[0])) {
      for (const list of lists) await append(list, 1);
      movedEnd = cursor;
      for (const list of lists) await append(list, 0);
    } else {
      // Their order shows, so it is kept.
      for (const list of lists) {
        indices.set(list, cursor);
        cursor += list.length;
        if (list.some((vertex) => moved[vertex])) movedEnd = cursor;
      }
    }
    const colors =
      !materials[look.material].toon && alike.some(({ source }) => 'COLOR_0' in source.attributes);
    const anchor = anchorOf(merging, lists[0]);
    parts.push({ ...look, colors, start, count: cursor - start, moved: movedEnd - start, anchor });
  }
  return { vertices: vertices.arrays, indices, parts };
}
