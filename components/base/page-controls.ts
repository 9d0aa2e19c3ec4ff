import type { RendererStats } from '../../renderer/contract.js';
import { readSettings, type Settings } from './stage/settings.js';
import { theStage, type Stage } from './stage/stage.js';

export interface Stats extends RendererStats {
  /** Bytes in the elements' own canvases. */
  pictureBytes: number;
}

/** On a server there is no page, and these functions have nothing to do. */
const stageIfAny = (): Stage | undefined =>
  typeof window === 'undefined' ? undefined : theStage();

/** Figures for the last frame that drew anything, in all and per batch, and the memory held now. */
export function stats(): Stats {
  const stage = stageIfAny();
  const nothing = { draws: 0, uploadedBytes: 0, elements: 0, gpuBytes: 0, batches: {} };
  return { ...(stage?.rendererStats() ?? nothing), pictureBytes: stage?.ledger.bytes ?? 0 };
}

/** Draws everything that is loaded and out of date, before returning. */
export function flush(): void {
  stageIfAny()?.flush();
}

/** Sets page-wide caps. Those left out stay as they are, and `undefined` restores a default. */
export function configure(settings: Partial<Settings>): void {
  const changes = readSettings(settings);
  stageIfAny()?.configure(changes);
}
