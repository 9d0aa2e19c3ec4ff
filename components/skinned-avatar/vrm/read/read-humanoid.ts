import type { Pose } from '../../animation/pose.js';
import { Humanoid } from '../rig/humanoid.js';
import type { Field } from './field.js';

const MAX_BONES = 128;

export function readHumanoid(extension: Field, rest: Pose): Humanoid {
  const { entries } = extension.get('humanoid.humanBones');
  extension.file.limit(entries.length, MAX_BONES, 'human bones');
  const bones = new Map<string, number>();
  for (const [name, bone] of entries) {
    const node = bone.get('node').indexIn('nodes');
    if (node !== undefined) bones.set(name, node);
  }
  rest.updateWorlds();
  return new Humanoid(bones, rest);
}
