import { OnedrawError } from './onedraw-error.js';

export const noCanvasMemory = () =>
  new OnedrawError(
    'out-of-memory',
    'The browser has no memory for another canvas. Show fewer or smaller elements, or lower memoryBudget or maxPixelRatio with configure().',
  );

/** The context of a new canvas, whose pixels are to be read back. */
export function scratchContext(width: number, height: number): OffscreenCanvasRenderingContext2D {
  const context = new OffscreenCanvas(width, height).getContext('2d', { willReadFrequently: true });
  if (!context) throw noCanvasMemory();
  return context;
}
