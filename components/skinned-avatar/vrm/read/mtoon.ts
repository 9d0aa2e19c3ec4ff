import type { Material } from '../../../../renderer/batches/avatar/scene.js';
import { TOON_VECTORS, type MapName } from '../../../../shaders/avatar-layout.js';
import { TOON, TOON_CHUNK, type ToonSetting } from '../../../../shaders/toon-layout.js';
import type { MapReference, Textures } from '../../gltf/textures.js';
import type { Field } from './field.js';

/** Each map's key, and whether it holds colours. */
const MAPS: [MapName, string, boolean][] = [
  ['uShadeMap', 'shadeMultiplyTexture', true],
  ['uShiftMap', 'shadingShiftTexture', false],
  ['uMatcapMap', 'matcapTexture', true],
  ['uRimMap', 'rimMultiplyTexture', true],
  ['uOutlineMap', 'outlineWidthMultiplyTexture', false],
  ['uScrollMask', 'uvAnimationMaskTexture', false],
];

/** Whatever its offset, a material that writes depth comes before those that don't. */
const DEPTH_WRITERS = -19;

/** Adds `VRMC_materials_mtoon` to a material as glTF has it. */
export async function withToon(
  material: Material,
  mtoon: Field,
  textures: Textures,
): Promise<Material> {
  const factor = (name: string) => mtoon.get(`${name}Factor`);
  const share = (name: string, otherwise: number) => [factor(name).number(otherwise, 0, 1)];
  const widthIn = (mode: string) =>
    mtoon.get('outlineWidthMode').text === mode ? factor('outlineWidth').number(0, 0) : 0;
  const settings: Record<ToonSetting, number[]> = {
    shadeColor: factor('shadeColor').vector(0, 0, 0),
    shadingShift: [factor('shadingShift').number(0)],
    shadingToony: share('shadingToony', 0.9),
    giEqualization: share('giEqualization', 0.9),
    matcapColor: factor('matcap').vector(1, 1, 1),
    rimColor: factor('parametricRimColor').vector(0, 0, 0),
    rimPower: [factor('parametricRimFresnelPower').number(5, 1e-5)],
    rimLift: [factor('parametricRimLift').number(0)],
    rimLighting: share('rimLightingMix', 1),
    outlineWidth: [widthIn('worldCoordinates'), widthIn('screenCoordinates')],
    outlineColor: factor('outlineColor').vector(0, 0, 0),
    outlineLighting: share('outlineLightingMix', 1),
    scrollSpeed: ['ScrollX', 'ScrollY', 'Rotation'].map((way) =>
      factor(`uvAnimation${way}Speed`).number(0),
    ),
  };
  const values = new Float32Array(TOON_VECTORS * 4);
  for (const [name, [at]] of Object.entries(TOON)) values.set(settings[name as ToonSetting], at);
  const { outlineWidth, scrollSpeed, rimColor } = settings;
  const [outlined, scrolls, rim] = [outlineWidth, scrollSpeed, rimColor].map((setting) =>
    setting.some(Boolean),
  );

  const maps = { ...material.maps };
  for (const [name, key, srgb] of MAPS) {
    const unused = (name === 'uOutlineMap' && !outlined) || (name === 'uScrollMask' && !scrolls);
    if (unused || mtoon.get(`${key}.index`).indexIn('textures') === undefined) continue;
    const map = await textures.map(mtoon.get(key).value as MapReference, srgb);
    if (map) maps[name] = map;
  }
  const outline = settings.outlineLighting[0] > 0 ? 'lit' : 'plain';
  const writesDepth = mtoon.get('transparentWithZWrite').flag;
  const queue =
    mtoon.get('renderQueueOffsetNumber').number(0, -9, 9) + (writesDepth ? DEPTH_WRITERS : 0);
  return {
    ...material,
    maps,
    writesDepth,
    queue,
    toon: { chunk: TOON_CHUNK, values, outline: outlined ? outline : undefined, scrolls, rim },
  };
}
