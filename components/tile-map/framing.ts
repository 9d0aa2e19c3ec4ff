import type { Size } from '../base/content-box.js';
import type { Point, View } from '../base/view.js';
import type { Rectangle } from './model/map-model.js';

const MAX_GESTURE_ZOOM = 32;

/** Scales a view, and brings the world point that was under `from` under `to`. */
export function steered(view: View, from: Point, to: Point, factor: number, fitZoom: number): View {
  const least = Math.min(fitZoom / 2, 1, view.zoom);
  const zoom = Math.min(Math.max(view.zoom * factor, least), Math.max(MAX_GESTURE_ZOOM, view.zoom));
  const axis = (key: 'x' | 'y') => view[key] + from[key] / view.zoom - to[key] / zoom;
  return { x: axis('x'), y: axis('y'), zoom };
}

/** The view in which the whole of `bounds` fits, centred. */
export function fitView(bounds: Rectangle, { width, height }: Size): View {
  const zoom = Math.min(width / bounds.width, height / bounds.height);
  return {
    x: bounds.x + (bounds.width - width / zoom) / 2,
    y: bounds.y + (bounds.height - height / zoom) / 2,
    zoom,
  };
}

/** Moves a view so that its centre is on the map. */
export function confine({ x, y, zoom }: View, bounds: Rectangle, size: Size): View {
  const axis = (start: number, from: number, length: number, shown: number) =>
    Math.min(Math.max(start, from - shown / zoom / 2), from + length - shown / zoom / 2);
  return {
    x: axis(x, bounds.x, bounds.width, size.width),
    y: axis(y, bounds.y, bounds.height, size.height),
    zoom,
  };
}
