import {
  CoinField,
  type BatchDefinition,
  type DrawCall,
  type Gpu,
} from '../../components/index.js';
import { createCoinBatch } from '../../renderer/batches/coins/coin-batch.js';
import type { CoinScene } from '../../renderer/batches/coins/scene.js';

/** A GPU on which each draw is issued in slices, as it would be if each slice had its own material. */
function slicing(gpu: Gpu, slices: number): Gpu {
  const draw = ({ size = 0, ...call }: DrawCall) => {
    const edge = (slice: number) => Math.round((size * slice) / slices);
    for (let slice = 0; slice < slices; slice++) {
      gpu.draw({ ...call, start: edge(slice), size: edge(slice + 1) - edge(slice) });
    }
  };
  return {
    ...gpu,
    draw,
    shader: gpu.shader.bind(gpu),
    patch: gpu.patch.bind(gpu),
    copy: gpu.copy.bind(gpu),
  };
}

/** Defines a coin field with a batch of its own, so that `stats()` counts it apart. */
export function defineApproach(tag: string, materials = 1) {
  if (customElements.get(tag)) return;
  const batch: BatchDefinition<CoinScene> = {
    name: tag,
    load: () => Promise.resolve((gpu) => createCoinBatch(slicing(gpu, materials))),
  };
  customElements.define(
    tag,
    class extends CoinField {
      protected override readonly batch = batch;
    },
  );
}
