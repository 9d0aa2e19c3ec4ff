import mtoon from './chunks/mtoon.glsl?raw';

/** Where each of MToon's settings starts among the numbers of `uToon`, and how many it has. */
export const TOON = {
  shadeColor: [0, 3],
  shadingShift: [3, 1],
  matcapColor: [4, 3],
  shadingToony: [7, 1],
  rimColor: [8, 3],
  rimPower: [11, 1],
  outlineColor: [12, 3],
  outlineLighting: [15, 1],
  /** Along u and v, and round the middle. */
  scrollSpeed: [16, 3],
  giEqualization: [19, 1],
  /** In metres, and as a share of the picture's height. */
  outlineWidth: [20, 2],
  rimLift: [22, 1],
  rimLighting: [23, 1],
} as const;

export type ToonSetting = keyof typeof TOON;

/** One light, fixed to the camera, and the surroundings. Together they show a lit colour as it is. */
export const TOON_LIGHT = {
  toward: [-0.36, 0.4, 0.843],
  key: 0.9,
  sky: 0.14,
  floor: 0.06,
} as const;

/** The shader chunk, with a name for each of the above. */
export const TOON_CHUNK = [
  ...Object.entries(TOON).map(
    ([name, [at, size]]) => `${name} uToon[${at >> 2}].${'xyzw'.slice(at % 4, (at % 4) + size)}`,
  ),
  ...Object.entries(TOON_LIGHT).map(
    ([name, value]) => `${name.toUpperCase()} vec3(${String(value)})`,
  ),
]
  .map((definition) => `#define ${definition}\n`)
  .concat(mtoon)
  .join('');
