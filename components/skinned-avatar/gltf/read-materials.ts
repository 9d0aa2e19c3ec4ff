import type { GLTF } from '@gltf-transform/core';
import type { Material } from '../../../renderer/batches/avatar/scene.js';
import type { MapName } from '../../../shaders/avatar-layout.js';
import { extensionOf } from './gltf-file.js';
import type { MapReference, Textures } from './textures.js';

/** A missing material is glTF's default one. */
export const readMaterial = (textures: Textures, index: number | undefined) =>
  describeMaterial(textures, index === undefined ? {} : textures.file.at('materials', index));

export async function describeMaterial(
  textures: Textures,
  material: GLTF.IMaterial,
): Promise<Material> {
  const { pbrMetallicRoughness: pbr = {}, emissiveFactor = [0, 0, 0] } = material;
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
    baseColor: [0, 1, 2, 3].map((channel) => pbr.baseColorFactor?.[channel] ?? 1),
    emissive: [0, 1, 2].map((channel) => emissiveFactor[channel] * glow),
    metallic: pbr.metallicFactor ?? 1,
    roughness: pbr.roughnessFactor ?? 1,
    alphaMode: material.alphaMode ?? 'OPAQUE',
    cutoff: material.alphaCutoff ?? 0.5,
    doubleSided: !!material.doubleSided,
    unlit,
    maps,
  };
}
