/** What one shape does to one run of vertices. Only those that it moves are in it. */
export interface Deltas {
  /** Pairs: a block's number within the run, and a bit for each of its vertices that moves. */
  blocks: Uint32Array;
  /** Texels for each moved vertex: 1 for its position, 2 with its normal, 3 with its tangent too. */
  planes: number;
  /** A texel is x, y and z, and the power of two that scales them. */
  texels: Int16Array;
}

/** Deltas may serve several runs, as when one mesh is on several nodes. */
export interface ShapePart {
  deltas: Deltas;
  firstBlock: number;
}

/** A mesh's shapes under one choice of options. Textures are shared by this object's identity. */
export interface ShapeSet {
  /** Nothing, for a target that has been stripped. */
  partsOf(target: number): readonly ShapePart[];
  /** The most planes that any of its deltas has. */
  readonly planes: number;
  /** The targets to upload before they are used. */
  readonly preloaded: readonly number[];
}

export type ShapeLayout = 'auto' | 'split' | 'merged';

/** An element's shapes at one moment. */
export interface ShapeState {
  set: ShapeSet;
  /** By target. */
  weights: Float32Array;
  layout: ShapeLayout;
}
