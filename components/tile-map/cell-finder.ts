import type { Point } from '../base/view.js';
import { Lattice } from './state/lattice.js';
import { inherited, type LayerNode } from './state/layer-tree.js';
import type { MapState } from './state/map-state.js';

/** Relates world pixels to the cells of layers, whose offsets and parallax depend on the view. */
export class CellFinder {
  constructor(
    readonly state: MapState,
    readonly viewCentre: () => Point,
  ) {}

  toLayer({ x, y }: Point, node?: LayerNode): Point {
    const shift = this.#shift(node);
    return { x: x - shift.x, y: y - shift.y };
  }

  /** `null` outside a finite map. */
  cellAt(world: Point, node?: LayerNode): Point | null {
    const cell = this.#lattice(node).cellAt(this.toLayer(world, node));
    const { width, height } = node?.layer.type === 'tiles' ? node.layer : this.state.model;
    const inside = cell.x >= 0 && cell.y >= 0 && cell.x < width && cell.y < height;
    return inside || (this.state.model.infinite && Number.isFinite(cell.x + cell.y)) ? cell : null;
  }

  cellCentre(x: number, y: number, node?: LayerNode): Point {
    const [centre, shift] = [this.#lattice(node).centre(x, y), this.#shift(node)];
    return { x: centre.x + shift.x, y: centre.y + shift.y };
  }

  /** The frontmost visible layer with a tile in the cell under a point. */
  tileAt(world: Point) {
    for (const node of this.state.layers.ofType('tiles').reverse()) {
      const cell = inherited(node).visible && this.cellAt(world, node);
      const tile = cell && node.layer.data[this.state.tiles.indexOf(node.layer, cell.x, cell.y)];
      if (tile) return { layer: node.index, tile, cell };
    }
    return undefined;
  }

  #lattice(node?: LayerNode): Lattice {
    const gridSize = node?.layer.type === 'tiles' && node.layer.gridSize;
    return gridSize ? new Lattice(this.state.model, gridSize) : this.state.lattice;
  }

  #shift(node?: LayerNode): Point {
    const [x, y, parallaxX, parallaxY] = node ? inherited(node).place : [0, 0, 1, 1];
    if (parallaxX === 1 && parallaxY === 1) return { x, y };
    const [centre, { model }] = [this.viewCentre(), this.state];
    return {
      x: x + (1 - parallaxX) * (centre.x - model.parallaxOriginX),
      y: y + (1 - parallaxY) * (centre.y - model.parallaxOriginY),
    };
  }
}
