import type { RendererStats } from '../../renderer/contract.js';
import { readSettings, type Settings } from './stage/settings.js';
import { theStage, type Stage } from './stage/stage.js';

export interface Stats extends RendererStats {
  /** Bytes in the elements' own canvases. */
  pictureBytes: number;
  /** How many frames have drawn anything. */
  frames: number;
  /** Milliseconds that the last of them held the main thread, waits for the GPU included. */
  frameTime: number;
}

/** On a server there is no page, and these functions have nothing to do. */
const stageIfAny = (): Stage | undefined =>
  typeof window === 'undefined' ? undefined : theStage();

/** Figures for the last frame that drew anything, in all and per batch, and the memory held now. */
export function stats(): Stats {
  const stage = stageIfAny();
  const nothing = { draws: 0, uploadedBytes: 0, elements: 0, gpuBytes: 0, batches: {} };
  const { frames = 0, frameTime = 0, ledger } = stage ?? {};
  return {
    ...(stage?.rendererStats() ?? nothing),
    pictureBytes: ledger?.bytes ?? 0,
    frames,
    frameTime,
  };
}

/** Draws everything that is loaded and out of date, before returning. */
export function flush(): void {
  stageIfAny()?.flushForPage();
}

/** Sets page-wide caps. Those left out stay as they are, and `undefined` restores a default. */
export function configure(settings: Partial<Settings>): void {
  const changes = readSettings(settings);
  stageIfAny()?.configure(changes);
}
