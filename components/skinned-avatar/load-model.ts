import type { AvatarScene } from '../../renderer/batches/avatar/scene.js';
import type { FileFormat } from '../base/file-element.js';
import { SharedLoads } from '../base/files/shared-loads.js';
import { OnDemand } from '../base/on-demand.js';
import type { BatchDefinition } from '../base/stage/batch-registry.js';
import type { Limits } from './limits.js';
import type { Model } from './model.js';
import type { Performer } from './performer.js';
import type { Host } from './vrm/rig/actor.js';

export interface LoadedModel {
  model: Model;
  createPerformer(host: Host): Performer;
}

/** @internal Its type names glTF-Transform, which users don't install. */
export const MODEL_CODE = new OnDemand('reads models', () => import('./model-code.js'));

export const BATCH: BatchDefinition<AvatarScene> = {
  name: 'avatar',
  format: { depth: true, antialias: true },
  async load() {
    const [{ createAvatarBatch }] = await Promise.all([
      import('../../renderer/batches/avatar/avatar-batch.js'),
      MODEL_CODE.load(),
    ]);
    return createAvatarBatch;
  },
};

const loads = new SharedLoads<LoadedModel>();

export const modelFormat = (limits: Limits): FileFormat<LoadedModel> => ({
  maxBytes: limits.bytes,
  loads,
  async read(file, context) {
    const { GltfFile, readModel, Performer } = await MODEL_CODE.load();
    const model = await readModel(await GltfFile.open(file, context, limits));
    return { model, createPerformer: (host) => new Performer(model, host) };
  },
});
