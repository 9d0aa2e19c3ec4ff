/** What the model reader, the batch and the avatar's shaders all agree on. */
import studio from './chunks/studio.glsl?raw';

/** A model has the first four, and those of the rest that it needs. */
export const VERTEX = {
  aPosition: 'float32x3',
  aNormal: 'snorm16x4',
  /** Slots of the palette, heaviest first. A rigid mesh has one. */
  aJoints: 'uint16x4',
  aWeights: 'unorm16x4',
  aMoreJoints: 'uint16x4',
  aMoreWeights: 'unorm16x4',
  aTangent: 'snorm16x4',
  aColor: 'unorm16x4',
  aUv: 'float32x2',
  aSecondUv: 'float32x2',
} as const;

export type VertexAttribute = keyof typeof VERTEX;

/** A material's textures, by the names of their samplers. */
export const MAPS = [
  'uBaseMap',
  'uMetalMap',
  'uNormalMap',
  'uOcclusionMap',
  'uEmissiveMap',
  'uShadeMap',
  'uShiftMap',
  'uMatcapMap',
  'uRimMap',
  'uOutlineMap',
  'uScrollMask',
] as const;

/** The length of `uToon`, which toon-layout.ts lays out. */
export const TOON_VECTORS = 6;

export type MapName = (typeof MAPS)[number];

/** The studio, fixed to the camera: x right, y up, z towards the viewer. Colours are linear. */
export const STUDIO = {
  /** Key, fill and rim. A white matte surface that faces one reflects its colour. */
  lights: [
    { toward: [-0.55, 0.55, 0.63], color: [0.8, 0.76, 0.7] },
    { toward: [0.75, 0.05, 0.66], color: [0.14, 0.16, 0.19] },
    { toward: [0.6, 0.5, -0.62], color: [0.5, 0.53, 0.58] },
  ],
  /** The surroundings shade evenly from one to the other. */
  sky: [0.54, 0.55, 0.58],
  floor: [0.15, 0.135, 0.125],
} as const;

const unit = (vector: readonly number[]) => vector.map((part) => part / Math.hypot(...vector));

/** The shader chunk, with the studio as constants, which a compiler can fold. */
export const STUDIO_CHUNK = `#define LIGHT_TOWARD mat3(${STUDIO.lights.flatMap(({ toward }) => unit(toward)).join()})
#define LIGHT_COLOR mat3(${STUDIO.lights.flatMap(({ color }) => color).join()})
#define STUDIO_SKY vec3(${STUDIO.sky.join()})
#define STUDIO_FLOOR vec3(${STUDIO.floor.join()})
${studio}`;
