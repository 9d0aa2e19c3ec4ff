import type {
  Buffer,
  Geometry,
  RenderTarget,
  Shader,
  State,
  TextureSource,
  Topology,
  UniformGroup,
} from 'pixi.js';
import type { PixiClasses } from './pixi.js';
import type { VertexLayout } from './vertex-layout.js';

/** One element's place in the shared surface, in pixels from its top left corner. */
export interface Cell<Data> {
  x: number;
  y: number;
  width: number;
  height: number;
  data: Data;
  /** In a pass that writes motion, every cell has the state that its motion is measured from. */
  previous?: Data;
  /** The same object for as long as the element lives: a key for what is kept on its behalf. */
  owner: object;
}

/** Draws every due element of one kind. It is destroyed and made again after a context loss. */
export interface Batch<Data> {
  /** Draws premultiplied colour into the cells, which start out transparent. */
  draw(cells: readonly Cell<Data>[]): void;
  /**
   * For content that is slow to upload or compile. Returns whether any of that was left, and if the
   * GPU is `idle`, does one short step of it. What it draws is thrown away.
   */
  prepare?(cell: Cell<Data>, idle: boolean): boolean;
  /** What is held for one element. `shared` says whether the batch has others. */
  memory?(owner: object, shared: boolean): MemoryParts;
  /** Frees what was kept for one element. */
  release?(owner: object): void;
  /** Frees caches. Called once nothing has been drawn for a while. */
  trim?(): void;
  destroy(): void;
}

/** GPU bytes by name. A part is shared if another element uses it too. */
export type MemoryParts = Record<string, { bytes: number; shared: boolean }>;

export type BatchFactory<Data> = (gpu: Gpu) => Batch<Data>;

/** Batches with equal formats share a surface and its read-back. */
export interface PassFormat {
  depth?: boolean;
  /** Four samples a pixel. */
  antialias?: boolean;
}

export interface ShaderSource {
  /** GLSL ES 3.00 with no version or precision lines. May `#include` `<cell>` and other chunks. */
  vertex: string;
  fragment: string;
  /** Gives `#include <attributes>` its declarations. */
  layout?: VertexLayout;
  /** Chunks of its own, by name. */
  chunks?: Readonly<Record<string, string>>;
  /** Defined in both stages: a number as a float, a list as a `uvec`, and a boolean for `#if`. */
  constants?: Readonly<Record<string, number | boolean | readonly number[]>>;
  /** The names of its samplers. Each draw supplies their textures. */
  textures?: readonly string[];
  uniforms?: UniformGroup;
}

export interface DrawCall {
  geometry: Geometry;
  shader: Shader;
  textures?: Record<string, TextureSource | undefined>;
  /** Default: premultiplied blending, no depth test. */
  state?: State;
  topology?: Topology;
  /** How many indices or vertices to draw, and from which. */
  size?: number;
  start?: number;
  instanceCount?: number;
}

/** A block of texels for a texture, or for one layer of a texture array. */
export interface TexturePatch {
  x: number;
  y: number;
  layer?: number;
  width: number;
  height: number;
  /** An image is uploaded with premultiplied alpha. */
  texels: ArrayBufferView | TexImageSource;
}

export type GpuResource = TextureSource | Buffer;

/** What a batch draws with. Pixi objects don't work across copies of Pixi, so use these classes. */
export interface Gpu {
  readonly pixi: PixiClasses;
  readonly maxTextureSize: number;
  readonly maxTextureLayers: number;
  readonly maxPointSize: number;
  shader(source: ShaderSource): Shader;
  draw(call: DrawCall): void;
  /** Clears a target of the batch's own, and sends there whatever `draws` draws. */
  drawInto(target: RenderTarget, draws: () => void): void;
  /** Uploads part of a texture that has no copy in memory. */
  patch(texture: TextureSource, patch: TexturePatch): void;
  /** Copies one texture or texture array into the top left corner of another, on the GPU. */
  copy(from: TextureSource, to: TextureSource): void;
  /** Uploads a texture or a vertex buffer now, and not at its first draw. */
  upload(resource: GpuResource): void;
  /** The bytes that WebGL was asked to hold for these. */
  bytesOf(resources: Iterable<GpuResource | undefined>): number;
}

/** A batch, loaded and ready to be instantiated. */
export interface BatchKind {
  name: string;
  format: PassFormat;
  create: BatchFactory<never>;
}

/** What a job with motion vectors has besides. */
export interface JobMotion {
  previous: unknown;
  /** Whether its picture goes through the filter, which blurs it or shows its vectors. */
  filtered: boolean;
  shutter: number;
  debug: boolean;
  /** Receives x and y for each pixel, in pixels. */
  takeVectors?(vectors: Float32Array): void;
  /** Called once the picture has been handed over. */
  drawn(): void;
}

/** One picture to draw, and where it goes. */
export interface Job {
  kind: BatchKind;
  owner: object;
  data: unknown;
  width: number;
  height: number;
  motion?: JobMotion;
  /** Receives the cell at `x`, `y` of a straight-alpha image that is reused afterwards. */
  takePixels(image: ImageData, x: number, y: number): void;
  /** If present, it is called instead, and no pixels are read back. */
  takeBitmap?(bitmap: ImageBitmap): void;
  fail(cause: unknown): void;
}

export interface BatchStats {
  /** WebGL draw calls in the last frame. */
  draws: number;
  /** Bytes given to buffers and textures in the last frame. */
  uploadedBytes: number;
  /** Elements drawn in the last frame. */
  elements: number;
  /** Bytes held in buffers, textures and render targets now. */
  gpuBytes: number;
}

export interface RendererStats extends BatchStats {
  batches: Record<string, BatchStats>;
}
