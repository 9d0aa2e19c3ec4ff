import type { MapName, VertexAttribute } from '../../../shaders/avatar-layout.js';
import type { ShapeState } from '../../blendshapes/shape-set.js';

type Wrap = 'repeat' | 'mirror-repeat' | 'clamp-to-edge';
type Filter = 'nearest' | 'linear';

/** An image with straight alpha, and how it is sampled. Textures are shared by its identity. */
export interface Picture {
  image: ImageBitmap;
  srgb: boolean;
  sampler: {
    addressModeU: Wrap;
    addressModeV: Wrap;
    magFilter: Filter;
    minFilter: Filter;
    mipmapFilter: Filter;
    autoGenerateMipmaps: boolean;
  };
}

export interface MaterialMap {
  picture: Picture;
  /** Columns of the 2 × 2 matrix that is applied to the coordinates before the offset. */
  matrix: readonly number[];
  offset: readonly number[];
  secondUv: boolean;
  /** A normal map's scale, or an occlusion map's strength. */
  strength: number;
}

/** MToon. It brings its own shader code, so that other pages don't fetch that. */
export interface Toon {
  /** The text of `<toon>`. */
  chunk: string;
  /** `uToon`, as that lays it out. */
  values: Float32Array;
  outline?: 'lit' | 'plain';
  scrolls: boolean;
  /** Whether it has a rim colour. */
  rim: boolean;
}

/** Colours are linear. */
export interface Material {
  baseColor: readonly number[];
  emissive: readonly number[];
  metallic: number;
  roughness: number;
  alphaMode: 'OPAQUE' | 'MASK' | 'BLEND';
  cutoff: number;
  doubleSided: boolean;
  unlit: boolean;
  /** Translucent parts are drawn in this order, and within it from back to front. Default: 0. */
  queue?: number;
  /** For a translucent one that hides what is drawn after it. */
  writesDepth?: boolean;
  toon?: Toon;
  maps: Partial<Record<MapName, MaterialMap>>;
}

export type Topology = 'triangle-list' | 'line-list' | 'point-list';

/** All the primitives that are drawn alike: a run of the indices. */
export interface Part {
  /** Its place in the scene's `materials`. */
  material: number;
  topology: Topology;
  /** Whether it has no normals, and so shows its facets. */
  flat: boolean;
  tangents: boolean;
  colors: boolean;
  start: number;
  count: number;
  /** How many indices, from the start, belong to triangles that some shape moves. */
  moved: number;
  /** A point in the middle of it, by which translucent parts are sorted. */
  anchor: { slot: number; point: readonly number[] };
}

export type VertexArray = Float32Array | Uint16Array | Int16Array;

/** A model's geometry. Its buffers and textures are shared by this object's identity. */
export interface Mesh {
  vertices: Partial<Record<VertexAttribute, VertexArray>>;
  indices: Uint16Array | Uint32Array;
  parts: readonly Part[];
}

/** One avatar at one moment. */
export interface AvatarScene {
  mesh: Mesh;
  materials: readonly Material[];
  /** For each slot, the three rows of the matrix from its vertices to the camera's space. */
  palette: Float32Array;
  /** From the scene to the camera's space. */
  view: Float64Array;
  shapes: ShapeState;
  /** The element's clock, for textures that scroll. */
  time: number;
  /** The element's size, and the focal length, in CSS pixels. */
  width: number;
  height: number;
  focalLength: number;
  near: number;
  far: number;
  exposure: number;
}
