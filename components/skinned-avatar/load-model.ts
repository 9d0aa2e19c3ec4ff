import type { AvatarScene } from '../../renderer/batches/avatar/scene.js';
import type { FileFormat } from '../base/file-element.js';
import { SharedLoads } from '../base/files/shared-loads.js';
import { OnedrawError } from '../base/onedraw-error.js';
import type { BatchDefinition } from '../base/stage/batch-registry.js';
import type { Limits } from './limits.js';
import type { Model } from './model.js';
import type { Performer } from './performer.js';

export interface LoadedModel {
  model: Model;
  createPerformer(): Performer;
}

const modelCode = () =>
  import('./model-code.js').catch((cause) => {
    throw OnedrawError.from(
      cause,
      'load-failed',
      "The code that reads models failed to load; check that the package's other files are served beside this one",
    );
  });

export const BATCH: BatchDefinition<AvatarScene> = {
  name: 'avatar',
  format: { depth: true, antialias: true },
  async load() {
    const [{ createAvatarBatch }] = await Promise.all([
      import('../../renderer/batches/avatar/avatar-batch.js'),
      modelCode(),
    ]);
    return createAvatarBatch;
  },
};

const loads = new SharedLoads<LoadedModel>();

export const modelFormat = (limits: Limits): FileFormat<LoadedModel> => ({
  maxBytes: limits.bytes,
  loads,
  async read(file, context) {
    const { GltfFile, readModel, Performer } = await modelCode();
    const model = await readModel(await GltfFile.open(file, context, limits));
    return { model, createPerformer: () => new Performer(model) };
  },
});
