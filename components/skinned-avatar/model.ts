import type { Material, Mesh } from '../../renderer/batches/avatar/scene.js';
import type { ShapeLibrary } from '../base/blendshapes/shape-library.js';
import type { NameIndex } from '../base/name-index.js';
import type { OnedrawError } from '../base/onedraw-error.js';
import type { Rig } from './vrm/rig/rig.js';

/** Where a node's numbers lie among its ten in a pose. The shapes' weights follow the last node's. */
export const NODE = { translation: 0, rotation: 3, scale: 7, size: 10 } as const;

/** Nodes keep the indices that they have in the file. */
export interface Skeleton {
  names: readonly string[];
  /** -1 for a root. */
  parents: Int32Array;
  /** Parents come before their children. */
  order: Int32Array;
  /** For each node, the first of its mesh's targets. One more entry has the number of all targets. */
  firstTargets: Int32Array;
  /** The pose that the file gives. */
  rest: Float64Array;
  /** How it stands while no clip is chosen, if not at rest. */
  stance?: Clip;
  /** The matrix above its roots, for a model that has to be turned to face +z. */
  facing?: Float64Array;
}

/** One matrix of the palette: a joint of a skin, or a node with a rigid mesh. */
export interface Slot {
  node: number;
  inverseBind: ArrayLike<number>;
  /** Least and then most x, y and z of the vertices that follow it most, with any one shape. */
  box: Float32Array;
}

export interface Track {
  /** The run of a pose's numbers that it sets. */
  offset: number;
  size: number;
  rotation: boolean;
  interpolation: 'STEP' | 'LINEAR' | 'CUBICSPLINE';
  times: Float32Array;
  values: Float32Array;
}

export interface Clip {
  duration: number;
  tracks: readonly Track[];
}

/** A file as loaded. It never changes, and all the elements that show it share it. */
export interface Model {
  mesh: Mesh;
  materials: readonly Material[];
  skeleton: Skeleton;
  slots: readonly Slot[];
  shapes: ShapeLibrary;
  clips: NameIndex<Clip>;
  /** What the VRM extensions add. */
  rig?: Rig;
  /** What was wrong but could be drawn round. Each element that shows the model reports these. */
  warnings: readonly OnedrawError[];
}
