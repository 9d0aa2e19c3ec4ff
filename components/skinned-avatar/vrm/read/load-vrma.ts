import type { FileResolver } from '../../../base/file-element.js';
import { nameOf, type FileSource } from '../../../base/files/fetch-file.js';
import type { FileContext } from '../../../base/files/file-reading.js';
import { identity } from '../../../base/files/identity.js';
import { loadFile } from '../../../base/files/load-file.js';
import type { Attempt } from '../../../base/files/load-state.js';
import { SharedLoads } from '../../../base/files/shared-loads.js';
import { OnedrawError } from '../../../base/onedraw-error.js';
import { Pose } from '../../animation/pose.js';
import { Accessors } from '../../gltf/accessors.js';
import { GltfFile } from '../../gltf/gltf-file.js';
import { readClips } from '../../gltf/read-clips.js';
import { readSkeleton } from '../../gltf/read-skeleton.js';
import type { Limits } from '../../limits.js';
import type { Clip, Model } from '../../model.js';
import type { Rig } from '../rig/rig.js';
import { Field } from './field.js';
import { readHumanoid } from './read-humanoid.js';
import { retarget } from './retarget.js';

/** The element's settings that bear on the load. */
export interface ClipOwner {
  readonly ownerDocument: Document;
  readonly limits: Limits;
  readonly crossOrigin?: string | null;
  readonly resolveFile?: FileResolver | null;
}

const loads = new SharedLoads<Map<string, Clip>>();

async function readVrma(file: GltfFile, rig: Rig): Promise<Map<string, Clip>> {
  const extension = new Field(file, file.json).get('extensions.VRMC_vrm_animation');
  if (!extension.present || !file.json.animations?.length) {
    const lack = extension.present ? 'has no clip' : 'has no VRMC_vrm_animation extension';
    const message = `${file.context.name} ${lack}. Export it as a .vrma file.`;
    throw new OnedrawError('invalid-file', message);
  }
  const rest = new Pose(readSkeleton(file));
  const source = readHumanoid(extension, rest);
  const clips = new Map<string, Clip>();
  for (const [name, clip] of (await readClips(new Accessors(file), rest.skeleton)).values) {
    clips.set(name, await retarget(clip, extension, source, rig));
  }
  return clips;
}

/** A .vrma file's clips, fitted to a model. Elements that want the same pair share them. */
export async function loadVrma(
  source: FileSource,
  { rig }: Model,
  { limits, crossOrigin, resolveFile, ownerDocument: page }: ClipOwner,
  attempt: Attempt,
): Promise<Map<string, Clip>> {
  if (!rig?.meta) {
    const message = `animation-src ${nameOf(source)} can only be played by a VRM model, and src isn't one.`;
    throw new OnedrawError('invalid-value', message);
  }
  const read = async (file: Blob, context: FileContext) => {
    const name = `animation-src ${context.name}`;
    return readVrma(await GltfFile.open(file, { ...context, name }, limits), rig);
  };
  return loadFile(
    source,
    { loads, maxBytes: limits.bytes, read },
    { ...attempt, page, crossOrigin, resolveFile, variant: String(identity(rig)) },
  );
}
