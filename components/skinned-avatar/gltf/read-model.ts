import * as mat4 from 'gl-matrix/esm/mat4.js';
import type { Material } from '../../../renderer/batches/avatar/scene.js';
import { OnDemand } from '../../base/on-demand.js';
import { OnedrawError, quote } from '../../base/onedraw-error.js';
import { Pose } from '../animation/pose.js';
import type { Model } from '../model.js';
import { Accessors } from './accessors.js';
import { extensionOf, type GltfFile } from './gltf-file.js';
import { mergeParts } from './merge-parts.js';
import { listPrimitives } from './primitives.js';
import { readClips } from './read-clips.js';
import { readMaterial } from './read-materials.js';
import { readShapes } from './read-shapes.js';
import { readSkeleton } from './read-skeleton.js';
import { Textures } from './textures.js';
import { Vertices } from './vertices.js';

const MAX_MATERIALS = 4096;

const VRM_CODE = new OnDemand('reads VRM', () => import('../vrm/read/vrm-reader.js'));

const SUPPORTED = [
  'EXT_meshopt_compression',
  'EXT_texture_avif',
  'EXT_texture_webp',
  'KHR_draco_mesh_compression',
  // Blender marks this as required. The studio stands in for a file's lights.
  'KHR_lights_punctual',
  'KHR_materials_emissive_strength',
  'KHR_materials_pbrSpecularGlossiness',
  'KHR_materials_transmission',
  'KHR_materials_unlit',
  'KHR_mesh_quantization',
  'KHR_meshopt_compression',
  'KHR_texture_transform',
];

const usesVrm = ({ json }: GltfFile) =>
  [json.extensionsUsed, Object.keys(json.extensions ?? {})]
    .flat()
    .some((name) => /^VRM(C_|$)/.test(`${name}`));

function refuseUnsupported({ json, context }: GltfFile, more: readonly string[] = []) {
  const missing =
    json.extensionsRequired?.filter((name) => ![...SUPPORTED, ...more].includes(name)) ?? [];
  if (missing.length === 0) return;
  const message = `${context.name} requires ${missing.slice(0, 8).map(quote).join(' and ')}, which can't be read. Export it without that.`;
  throw new OnedrawError('unsupported-extension', message);
}

/** Told from the JSON, so that geometry needn't wait for images. VRM 0.x lists its maps elsewhere. */
function unusedSemantics(file: GltfFile): Set<string> {
  const text = JSON.stringify([file.json.materials, extensionOf(file.json, 'VRM')]);
  const needs = {
    TANGENT: /"(normalTexture|_BumpMap)":/,
    TEXCOORD_0: /(Texture|textureProperties)":/,
    TEXCOORD_1: /"texCoord":1/,
  };
  return new Set(Object.entries(needs).flatMap(([name, sign]) => (sign.test(text) ? [] : name)));
}

export async function readModel(file: GltfFile): Promise<Model> {
  const vrm = usesVrm(file) ? new (await VRM_CODE.load()).VrmReader(file) : undefined;
  refuseUnsupported(file, vrm?.extensions);
  if (file.json.extensionsUsed?.includes('EXT_mesh_gpu_instancing')) {
    const message = `${file.context.name} uses EXT_mesh_gpu_instancing, and only one copy of each mesh is drawn. Export it without that.`;
    file.warnings.push(new OnedrawError('unsupported-extension', message));
  }
  const skeleton = readSkeleton(file);
  const { runs, primitives, vertexCount } = await listPrimitives(file, skeleton);
  if (primitives.length === 0) {
    const message = `${file.context.name} has no mesh in its scene. Check that it is the model, and not only an animation.`;
    throw new OnedrawError('invalid-file', message);
  }
  const accessors = new Accessors(file);
  const textures = new Textures(accessors);
  const used = [...new Set(primitives.map(({ source }) => source.material))];
  file.limit(used.length, MAX_MATERIALS, 'materials');
  const materials: Material[] = [];
  const vertices = new Vertices(accessors, vertexCount, unusedSemantics(file));
  const readMaterials = async () => {
    for (const index of used)
      materials.push(await (vrm?.material(textures, index) ?? readMaterial(textures, index)));
  };
  const readGeometry = async () => {
    for (const run of runs) await vertices.add(run);
    return readShapes(vertices, skeleton, runs);
  };
  // The browser decodes images on other threads.
  const [{ shapes, moved }] = await Promise.all([readGeometry(), readMaterials()]);
  const slots = vertices.slots.list;
  const rest = new Pose(skeleton);
  rest.updateWorlds();
  const mesh = await mergeParts(primitives, {
    vertices,
    materials,
    moved,
    materialOf: ({ source }) => used.indexOf(source.material),
    mirrors: (slot) => mat4.determinant(rest.matrixOf(slots[slot])) < 0,
  });
  const clips = await readClips(accessors, skeleton);
  const model = { mesh, materials, skeleton, slots, shapes, clips, warnings: file.warnings };
  return vrm?.finish(model, used) ?? model;
}
