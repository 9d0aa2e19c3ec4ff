import type { GLTF } from '@gltf-transform/core';
import type { Material } from '../../../renderer/batches/avatar/scene.js';
import type { MapName } from '../../../shaders/avatar-layout.js';
import { extensionOf } from './gltf-file.js';
import type { MapReference, Textures } from './textures.js';

interface SpecularGlossiness {
  diffuseFactor?: number[];
  diffuseTexture?: MapReference;
  glossinessFactor?: number;
  specularGlossinessTexture?: MapReference;
}

/** The share of a see-through surface that still shows, as the sheen of glass does. */
const GLASS = 0.15;

/** The older model of materials, as the nearest non-metal. Gloss that varies is taken as middling. */
function metallicRoughness(material: GLTF.IMaterial): GLTF.IMaterialPbrMetallicRoughness {
  const older = extensionOf<SpecularGlossiness>(material, 'KHR_materials_pbrSpecularGlossiness');
  if (!older) return material.pbrMetallicRoughness ?? {};
  const gloss = (older.glossinessFactor ?? 1) * (older.specularGlossinessTexture ? 0.4 : 1);
  return {
    baseColorFactor: older.diffuseFactor,
    baseColorTexture: older.diffuseTexture,
    metallicFactor: 0,
    roughnessFactor: 1 - gloss,
  };
}

/** A missing material is glTF's default one. */
export const readMaterial = (textures: Textures, index: number | undefined) =>
  describeMaterial(textures, index === undefined ? {} : textures.file.at('materials', index));

export async function describeMaterial(
  textures: Textures,
  material: GLTF.IMaterial,
): Promise<Material> {
  const [pbr, { emissiveFactor = [0, 0, 0] }] = [metallicRoughness(material), material];
  const glass = extensionOf<{ transmissionFactor?: number; transmissionTexture?: unknown }>(
    material,
    'KHR_materials_transmission',
  );
  const clear = glass?.transmissionTexture ? 0 : (glass?.transmissionFactor ?? 0) * (1 - GLASS);
  const unlit = !!extensionOf(material, 'KHR_materials_unlit');
  const { emissiveStrength = 1 } =
    extensionOf<{ emissiveStrength?: number }>(material, 'KHR_materials_emissive_strength') ?? {};

  const maps: Material['maps'] = {};
  const read = async (name: MapName, reference: MapReference | undefined, srgb: boolean) => {
    const map = reference && (await textures.map(reference, srgb));
    if (map) maps[name] = map;
  };
  await read('uBaseMap', pbr.baseColorTexture, true);
  if (!unlit) {
    await read('uMetalMap', pbr.metallicRoughnessTexture, false);
    await read('uNormalMap', material.normalTexture, false);
    await read('uOcclusionMap', material.occlusionTexture, false);
    await read('uEmissiveMap', material.emissiveTexture, true);
  }
  // Without its map, a factor of white would light up the whole surface.
  const glow = material.emissiveTexture && !maps.uEmissiveMap ? 0 : emissiveStrength;
  return {
    baseColor: [1, 1, 1, 1 - clear].map(
      (scale, channel) => (pbr.baseColorFactor?.[channel] ?? 1) * scale,
    ),
    emissive: [0, 1, 2].map((channel) => emissiveFactor[channel] * glow),
    metallic: pbr.metallicFactor ?? 1,
    roughness: pbr.roughnessFactor ?? 1,
    alphaMode: clear > 0 ? 'BLEND' : (material.alphaMode ?? 'OPAQUE'),
    cutoff: material.alphaCutoff ?? 0.5,
    doubleSided: !!material.doubleSided,
    unlit,
    maps,
  };
}
