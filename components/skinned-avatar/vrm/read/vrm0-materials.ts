import type { Field } from './field.js';

const UNLIT_MODES = new Map([
  ['Unlit/Color', 'OPAQUE'],
  ['Unlit/Texture', 'OPAQUE'],
  ['Unlit/Transparent Cutout', 'MASK'],
  ['Unlit/Transparent', 'BLEND'],
  ['VRM/UnlitTexture', 'OPAQUE'],
  ['VRM/UnlitCutout', 'MASK'],
  ['VRM/UnlitTransparent', 'BLEND'],
  ['VRM/UnlitTransparentZWrite', 'BLEND'],
]);
/** Unity's queue for what is translucent. One that writes depth comes at 2,501. */
const TRANSPARENT = 3000;

const toLinear = (value: number) =>
  value <= 0.04045 ? value / 12.92 : ((value + 0.055) / 1.055) ** 2.4;

/** Unity keeps colours in sRGB, and glowing ones in linear light. */
export const unityColor = (property: string, color: number[]) =>
  color.map((part, at) => (at === 3 || property === '_EmissionColor' ? part : toLinear(part)));

/** Unity's v runs up, and glTF's down. */
export const unityTransform = (scale: number[], [u, v]: number[]) => ({
  scale,
  offset: [u, 1 - v - scale[1]],
});

/** The glTF material that some `materialProperties` describe, unless they leave it to the file's own. */
export function upgradeMaterial(properties: Field) {
  const shader = properties.get('shader').text;
  if (shader !== 'VRM/MToon' && !UNLIT_MODES.has(shader)) return undefined;
  const float = (name: string, otherwise: number) =>
    properties.get(`floatProperties.${name}`).number(otherwise);
  const color = (name: string, ...otherwise: number[]) =>
    unityColor(name, properties.get(`vectorProperties.${name}`).vector(...otherwise));
  const [u, v, ...scale] = properties.get('vectorProperties._MainTex').vector(0, 0, 1, 1);
  const texture = (name: string, more?: object) => {
    const index = properties.get(`textureProperties.${name}`).indexIn('textures');
    const extensions = { KHR_texture_transform: unityTransform(scale, [u, v]) };
    return index === undefined ? undefined : { index, extensions, ...more };
  };

  const keyword = (name: string) => properties.get(`keywordMap.${name}`).flag;
  const mode = float(
    '_BlendMode',
    keyword('_ALPHABLEND_ON') ? 2 : Number(keyword('_ALPHATEST_ON')),
  );
  const alphaMode = UNLIT_MODES.get(shader) ?? ['OPAQUE', 'MASK'][mode] ?? 'BLEND';
  const writesDepth = shader.endsWith('ZWrite') || mode === 3 || float('_ZWrite', 0) === 1;
  const queue = properties.get('renderQueue').number(-1);
  const common = {
    pbrMetallicRoughness: {
      baseColorFactor: color('_Color', 1, 1, 1, 1),
      baseColorTexture: texture('_MainTex'),
    },
    alphaMode,
    alphaCutoff: float('_Cutoff', 0.5),
    doubleSided: float('_CullMode', 2) !== 2,
  };
  const order = {
    writesDepth,
    queue: (queue >= 0 ? queue : writesDepth ? 2501 : TRANSPARENT) - TRANSPARENT,
  };
  if (shader !== 'VRM/MToon') {
    return { order, material: { ...common, extensions: { KHR_materials_unlit: {} } } };
  }

  // In 0.x, shade gives way to light between these two values of the normal's dot with the light.
  const from = float('_ShadeShift', 0);
  const to = 1 + (from - 1) * float('_ShadeToony', 0.9);
  const outlineMode = float('_OutlineWidthMode', 0);
  const VRMC_materials_mtoon = {
    shadeColorFactor: color('_ShadeColor', 0.97, 0.81, 0.86),
    shadeMultiplyTexture: texture('_ShadeTexture'),
    shadingShiftFactor: -(from + to) / 2,
    shadingToonyFactor: 1 - (to - from) / 2,
    giEqualizationFactor: 1 - float('_IndirectLightIntensity', 0.1),
    matcapTexture: texture('_SphereAdd'),
    parametricRimColorFactor: color('_RimColor', 0, 0, 0),
    parametricRimFresnelPowerFactor: float('_RimFresnelPower', 1),
    parametricRimLiftFactor: float('_RimLift', 0),
    rimMultiplyTexture: texture('_RimTexture'),
    rimLightingMixFactor: float('_RimLightingMix', 0),
    outlineWidthMode: ['none', 'worldCoordinates', 'screenCoordinates'][outlineMode],
    // Centimetres, or hundredths of half the picture's height.
    outlineWidthFactor: float('_OutlineWidth', 0) / (outlineMode === 2 ? 200 : 100),
    outlineWidthMultiplyTexture: texture('_OutlineWidthTexture'),
    outlineColorFactor: color('_OutlineColor', 0, 0, 0),
    outlineLightingMixFactor: float('_OutlineColorMode', 0) && float('_OutlineLightingMix', 1),
    uvAnimationMaskTexture: texture('_UvAnimMaskTexture'),
    uvAnimationScrollXSpeedFactor: float('_UvAnimScrollX', 0),
    uvAnimationScrollYSpeedFactor: -float('_UvAnimScrollY', 0),
    uvAnimationRotationSpeedFactor: float('_UvAnimRotation', 0) * 2 * Math.PI,
  };
  const material = {
    ...common,
    normalTexture: texture('_BumpMap', { scale: float('_BumpScale', 1) }),
    emissiveTexture: texture('_EmissionMap'),
    emissiveFactor: color('_EmissionColor', 0, 0, 0),
    extensions: { VRMC_materials_mtoon },
  };
  return { order, material };
}
