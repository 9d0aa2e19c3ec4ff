import type { Pose } from '../../animation/pose.js';
import type { VrmMeta } from '../vrm-meta.js';
import type { Actor, Host } from './actor.js';
import type { Constraint } from './constraints.js';
import type { Expression } from './expressions.js';
import type { Gaze } from './gaze.js';
import type { Humanoid } from './humanoid.js';
import type { MaterialBinds } from './material-binds.js';
import type { SpringSet } from './springs.js';

/** What the VRM extensions add to a model. A glTF file may have springs or MToon and be no VRM. */
export interface Rig {
  meta?: VrmMeta;
  humanoid: Humanoid;
  expressions: ReadonlyMap<string, Expression>;
  /** How much of a blink is in each mood that shuts the eyes, by its target. */
  squints: ReadonlyMap<number, number>;
  materials: MaterialBinds;
  gaze: Gaze;
  constraints: readonly Constraint[];
  springs: SpringSet;
  createActor(pose: Pose, host: Host): Actor;
}
