import type { Lettering } from '../../../renderer/batches/emblem/artwork.js';
import { FINISH } from '../../../shaders/emblem-finish.js';
import { scratchContext } from '../../base/scratch-canvas.js';
import type { Font, Metrics } from '../design/lettering.js';
import { alphaOf } from '../images/raster.js';
import { trace } from '../images/trace.js';

/** Canvases measure and draw at this size, and are scaled: small fonts are hinted out of shape. */
const EM = 100;
/** Pixels per box unit at which a monogram is traced, and its room with overhangs, in pixels. */
const MONOGRAM = { scale: 3, width: 330, height: 228 };

export const cssFont = ({ style, weight, family }: Font) => `${style} ${weight} ${EM}px ${family}`;

/** Gives a text the direction of its first letter, whatever the page's. */
const isolated = (text: string) => `\u2068${text}\u2069`;

let scratch: OffscreenCanvasRenderingContext2D | undefined;

/** The one canvas, cleared and set up for a font. */
function begin(font: Font, width: number, height: number) {
  const context = (scratch ??= scratchContext(width, height));
  Object.assign(context.canvas, { width, height });
  context.font = cssFont(font);
  context.textAlign = 'center';
  context.textRendering = 'geometricPrecision';
  return context;
}

export function measure(text: string, font: Font): Metrics {
  const ink = begin(font, 1, 1).measureText(isolated(text));
  const [ascent, descent] = [ink.actualBoundingBoxAscent, ink.actualBoundingBoxDescent];
  return { width: ink.width / EM, ascent: ascent / EM, descent: descent / EM };
}

/** The ink of the text written once about each centre, at `scale` pixels a unit. */
function paint(
  { text, font, size, length, baseline }: Lettering,
  { width: advance }: Metrics,
  { scale, width, height }: typeof MONOGRAM,
  centres: [x: number, y: number][],
) {
  const context = begin(font, width, height);
  for (const [x, y] of centres) {
    const [across, down] = [(scale * length) / (advance * EM), (scale * size) / EM];
    context.setTransform(across, 0, 0, down, x, y + baseline * scale);
    context.fillText(isolated(text), 0, 0);
  }
  const ink = alphaOf(context.getImageData(0, 0, width, height));
  // Frees the pixels of a large tile.
  context.canvas.height = 1;
  return ink;
}

export function textTile(lettering: Lettering, metrics: Metrics, side: number): Uint8Array {
  const scale = side / FINISH.TEXT_TILE_SPAN;
  const shift = FINISH.TEXT_HALF_CENTRE * scale;
  const ink = paint(lettering, metrics, { scale, width: side, height: side }, [
    [side / 2 + shift, side * 0.25],
    [side / 2 - shift, side * 0.75],
  ]);
  return new Uint8Array(ink.values.buffer);
}

export const monogramPath = (lettering: Lettering, metrics: Metrics): string =>
  trace(paint(lettering, metrics, MONOGRAM, [[MONOGRAM.width / 2, MONOGRAM.height / 2]]));
