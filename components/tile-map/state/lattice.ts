import { PIECE_FLAG } from '../../../shaders/tile-layout.js';
import type { Point } from '../../base/view.js';
import type { MapModel, Rectangle } from '../model/map-model.js';

/**
 * Where a map's cells lie. Every orientation is rows of evenly spaced cells, drawn from the top
 * down, with alternate rows shifted; they differ in the spacing and in how cells are numbered.
 */
export class Lattice {
  readonly cellWidth: number;
  readonly cellHeight: number;
  readonly stepX: number;
  readonly stepY: number;
  readonly shift: number = 0;
  /** The top left corner of the first cell of row 0. */
  readonly originX: number = 0;
  readonly originY: number = 0;
  readonly flags: number = 0;
  /** The straight sides of a hexagon; 0 for a diamond. */
  readonly #side: Point = { x: 0, y: 0 };

  constructor(
    readonly map: MapModel,
    gridSize?: number,
  ) {
    this.stepX = this.cellWidth = gridSize ?? map.tileWidth;
    this.stepY = this.cellHeight = gridSize ?? map.tileHeight;
    if (map.orientation === 'orthogonal') {
      if (map.renderOrder.startsWith('left')) this.flags |= PIECE_FLAG.LEFTWARD;
      if (map.renderOrder.endsWith('up')) this.flags |= PIECE_FLAG.UPWARD;
    } else if (map.orientation === 'isometric') {
      this.flags = PIECE_FLAG.ISOMETRIC;
      this.stepY /= 2;
      this.shift = this.cellWidth / 2;
      // Tiled halves sizes as whole numbers, which moves cells of odd sizes a little.
      this.originY = this.cellHeight & 1;
      this.originX = Math.floor((map.height * this.cellWidth) / 2) - this.shift;
      this.originX += this.shift % 1;
    } else {
      // Tiled rounds these cells down to even sizes.
      this.stepX = this.cellWidth = Math.max(2, this.cellWidth & ~1);
      this.cellHeight = Math.max(2, this.cellHeight & ~1);
      const hexagonal = map.orientation === 'hexagonal';
      if (hexagonal) this.#side[map.staggerAxis] = map.hexSideLength;
      this.shift = Math.trunc((this.cellWidth - this.#side.x) / 2) + this.#side.x;
      this.stepY = Math.trunc((this.cellHeight - this.#side.y) / 2) + this.#side.y;
      this.stepX += this.#side.x;
      // An odd side leaves a pixel over in each pair of columns, which Tiled puts before these.
      if (map.staggerIndex === 'odd') this.originX = this.#side.x & 1;
      else this.shift += this.#side.x & 1;
      this.flags =
        (hexagonal ? PIECE_FLAG.HEXAGONAL : 0) |
        (map.staggerAxis === 'x' ? PIECE_FLAG.STAGGER_X : 0) |
        (map.staggerIndex === 'even' ? PIECE_FLAG.EVEN : 0);
    }
  }

  /** The top left corner of the box round a cell. */
  corner(x: number, y: number): Point {
    const even = Number(this.#has(PIECE_FLAG.EVEN));
    let [place, row] = [x, y];
    if (this.#has(PIECE_FLAG.ISOMETRIC)) [place, row] = [(x - y) >> 1, x + y];
    if (this.#has(PIECE_FLAG.STAGGER_X)) [place, row] = [x >> 1, y * 2 + ((x + even) & 1)];
    return {
      x: this.originX + place * this.stepX + ((row + even) & 1) * this.shift,
      y: this.originY + row * this.stepY,
    };
  }

  centre(x: number, y: number): Point {
    const corner = this.corner(x, y);
    return { x: corner.x + this.cellWidth / 2, y: corner.y + this.cellHeight / 2 };
  }

  /** The cell whose rectangle, diamond or hexagon holds a point. */
  cellAt({ x, y }: Point): Point {
    if (this.map.orientation === 'orthogonal') {
      return { x: Math.floor(x / this.stepX) + 0, y: Math.floor(y / this.stepY) + 0 };
    }
    let best = { cell: { x: 0, y: 0 }, distance: Infinity };
    const lowest = Math.floor((y - this.originY) / this.stepY);
    for (const row of [lowest, lowest - 1]) {
      const shifted = (row + Number(this.#has(PIECE_FLAG.EVEN))) & 1;
      const place = Math.round(
        (x - this.originX - shifted * this.shift - this.cellWidth / 2) / this.stepX,
      );
      let cell = { x: place + 0, y: row + 0 };
      if (this.#has(PIECE_FLAG.ISOMETRIC))
        cell = { x: ((row + 1) >> 1) + place, y: (row >> 1) - place };
      if (this.#has(PIECE_FLAG.STAGGER_X)) cell = { x: place * 2 + shifted, y: row >> 1 };
      const centre = this.centre(cell.x, cell.y);
      const distance = this.#reach(Math.abs(x - centre.x), Math.abs(y - centre.y));
      if (distance < best.distance) best = { cell, distance };
    }
    return best.cell;
  }

  /** The pixels that a block of cells covers. */
  bounds({ x, y, width, height }: Rectangle): Rectangle {
    const edges = (start: number, length: number) =>
      [0, 1, length - 2, length - 1].map(
        (step) => start + Math.min(Math.max(step, 0), Math.max(length - 1, 0)),
      );
    const corners = edges(x, width).flatMap((column) =>
      edges(y, height).map((row) => this.corner(column, row)),
    );
    const [xs, ys] = [corners.map(({ x }) => x), corners.map(({ y }) => y)];
    const [left, top] = [Math.min(...xs), Math.min(...ys)];
    return {
      x: left,
      y: top,
      width: Math.max(...xs) + this.cellWidth - left,
      height: Math.max(...ys) + this.cellHeight - top,
    };
  }

  /** An object's stored position as world pixels. They differ only in an isometric map. */
  project({ x, y }: Point): Point {
    if (!this.#has(PIECE_FLAG.ISOMETRIC)) return { x, y };
    return {
      x: this.originX + this.shift + ((x - y) * this.shift) / this.cellHeight,
      y: (x + y) / 2,
    };
  }

  unproject({ x, y }: Point): Point {
    if (!this.#has(PIECE_FLAG.ISOMETRIC)) return { x, y };
    const half = ((x - this.originX - this.shift) * this.cellHeight) / this.shift / 2;
    return { x: y + half, y: y - half };
  }

  #has(flag: number): boolean {
    return (this.flags & flag) !== 0;
  }

  /** By how much a cell would have to be scaled about its centre to reach this far. */
  #reach(x: number, y: number): number {
    const [across, down] = [(2 * x) / this.cellWidth, (2 * y) / this.cellHeight];
    const slanted =
      across * (1 - this.#side.y / this.cellHeight) + down * (1 - this.#side.x / this.cellWidth);
    return Math.max(across, down, slanted);
  }
}
