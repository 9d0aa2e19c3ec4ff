import type { Point, View } from '../base/view.js';
import type { WorldObject } from './state/object-editor.js';

export interface TileClick {
  /** The cell. */
  x: number;
  y: number;
  /** The frontmost visible tile layer that has a tile there, or `null`; and that tile's gid, or 0. */
  layer: number | null;
  tile: number;
  /** The frontmost tile object under the pointer, or `null`. */
  object: WorldObject | null;
  world: Point;
}

/** A cell was clicked, tapped, or chosen with Enter. */
export class TileClickEvent extends Event implements TileClick {
  declare readonly x: number;
  declare readonly y: number;
  declare readonly layer: number | null;
  declare readonly tile: number;
  declare readonly object: WorldObject | null;
  declare readonly world: Point;

  constructor(click: TileClick) {
    super('tile-click', { bubbles: true });
    Object.assign(this, click);
  }
}

/** The view has changed, by a gesture, by code, or by fitting a new map or size. */
export class ViewChangeEvent extends Event {
  constructor(readonly view: Readonly<View>) {
    super('view-change', { bubbles: true });
  }
}

declare global {
  interface GlobalEventHandlersEventMap {
    'tile-click': TileClickEvent;
    'view-change': ViewChangeEvent;
  }
}
