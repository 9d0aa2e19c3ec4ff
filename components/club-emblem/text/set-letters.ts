import type { Lettering } from '../../../renderer/batches/emblem/artwork.js';
import {
  cssFont,
  EM,
  fitMonogram,
  fitText,
  isolated,
  type Font,
  type Metrics,
} from '../design/lettering.js';
import type { Charge } from '../design/parts/symbols.js';
import { alphaOf, canvasContext } from '../images/raster.js';
import { trace } from '../images/trace.js';

/** Letters, made ready to draw. Equal keys look the same. */
export interface Setting<Result> {
  key: string;
  /** Absent if the letters have no ink. */
  result?: Result;
}

const MAX_SHARED = 256;
/** Pixels per box unit at which a monogram is traced, and the box's size with room for overhangs. */
const MONOGRAM_SCALE = 3;
const MONOGRAM_BOX = { width: 120, height: 76 };

/** Lets emblems with the same letters share their tiles. */
const shared = new Map<string, Setting<unknown>>();
let ruler: OffscreenCanvasRenderingContext2D | undefined;

function set<Result>(
  purpose: string | number,
  text: string,
  font: Font,
  previous: Setting<Result> | undefined,
  make: (metrics: Metrics) => Result | undefined,
): Setting<Result> {
  ruler ??= canvasContext(1, 1);
  ruler.font = cssFont(font);
  ruler.textRendering = 'geometricPrecision';
  const ink = ruler.measureText(isolated(text));
  const [width, ascent, descent] = [
    ink.width,
    ink.actualBoundingBoxAscent,
    ink.actualBoundingBoxDescent,
  ];
  // The measurements tell a face that has since loaded from the one that stood in for it.
  const key = [
    purpose,
    cssFont(font),
    width,
    ascent,
    descent,
    ink.actualBoundingBoxLeft,
    text,
  ].join();
  if (key === previous?.key) return previous;
  let setting = shared.get(key) as Setting<Result> | undefined;
  if (!setting) {
    if (shared.size >= MAX_SHARED) shared.clear();
    const metrics = { width: width / EM, ascent: ascent / EM, descent: descent / EM };
    shared.set(key, (setting = { key, result: width > 0 ? make(metrics) : undefined }));
  }
  return setting;
}

export const setText = (text: string, font: Font, room: number, previous?: Setting<Lettering>) =>
  set(room, text, font, previous, (metrics) => fitText(text, font, metrics, room));

/** As outlines, a monogram gets the same finish as any symbol. */
export const setMonogram = (text: string, font: Font, previous?: Setting<Charge>) =>
  set('monogram', text, font, previous, (metrics) => {
    const [width, height] = [
      MONOGRAM_BOX.width * MONOGRAM_SCALE,
      MONOGRAM_BOX.height * MONOGRAM_SCALE,
    ];
    const context = canvasContext(width, height);
    context.setTransform(MONOGRAM_SCALE, 0, 0, MONOGRAM_SCALE, width / 2, height / 2);
    fitMonogram(text, font, metrics).paint(context);
    const path = trace(alphaOf(context.getImageData(0, 0, width, height)));
    return path ? { name: text, path } : undefined;
  });
