import { OnedrawError, quote } from './onedraw-error.js';

export interface Point {
  x: number;
  y: number;
}

/** `x` and `y` are the world pixel at the element's top left corner. */
export interface View extends Point {
  /** CSS pixels per world pixel. */
  zoom: number;
}

/** Which way each arrow key points. */
export const ARROW_KEYS: Partial<Record<string, Point>> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};

export const DEFAULT_VIEW: View = Object.freeze({ x: 0, y: 0, zoom: 1 });

const ZOOM_LIMIT = 2 ** 16;

function parse(text: string): unknown {
  if (text.startsWith('{')) return JSON.parse(text);
  const [x, y, zoom, ...extra] = text.split(/[\s,]+/);
  return extra.length === 0 && y !== undefined ? { x, y, zoom } : null;
}

/** A view from an object, its JSON or "x y zoom". What it leaves out is taken from `current`. */
export function readView(given: unknown, current: View): Readonly<View> {
  try {
    const parts = (typeof given === 'string' ? parse(given.trim()) : given) as Partial<View>;
    const [x, y, zoom] = (['x', 'y', 'zoom'] as const).map((key) =>
      Number(parts[key] ?? current[key]),
    );
    const zoomFits = zoom >= 1 / ZOOM_LIMIT && zoom <= ZOOM_LIMIT;
    if (typeof parts === 'object' && Number.isFinite(x + y) && zoomFits)
      return Object.freeze({ x, y, zoom });
  } catch {
    // Text that isn't JSON gets the same message.
  }
  const shown = quote(typeof given === 'string' ? given : JSON.stringify(given));
  const message = `view ${shown} must be { x, y, zoom } or "x y zoom", with finite numbers and a zoom from 1/${ZOOM_LIMIT} to ${ZOOM_LIMIT}.`;
  throw new OnedrawError('invalid-value', message);
}
