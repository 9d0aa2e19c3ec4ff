import { css } from 'lit';
import type { Point } from './view.js';

/** The side of the square that the markers mark out, in CSS pixels. */
const SPAN = 128;
const CORNERS = [
  [0, 0],
  [SPAN, 0],
  [SPAN, SPAN],
  [0, SPAN],
];

function project(matrix: DOMMatrix, { x, y }: Point, scale: number): Point {
  const point = matrix.transformPoint({ x, y });
  return { x: (point.x / point.w) * scale, y: (point.y / point.w) * scale };
}

/**
 * A point at the top left corner of an element's picture, to place controls from. Markers near it
 * show what CSS transforms have done to the element, which no browser-wide API tells.
 */
export class Overlay {
  // An empty float lies over the canvas without making the host a positioned box.
  static readonly styles = css`
    .overlay {
      position: relative;
      float: left;
      width: 0;
      height: 0;
      border-radius: inherit;
      pointer-events: none;
    }
    .overlay,
    canvas {
      grid-area: 1 / 1;
    }
    .overlay > *,
    .markers > * {
      position: absolute;
      top: 0;
      left: 0;
    }
    .markers {
      overflow: clip;
    }
  `;

  readonly element = Object.assign(document.createElement('div'), { className: 'overlay' });
  readonly #markers = CORNERS.map(([x, y]) => {
    const marker = document.createElement('div');
    Object.assign(marker.style, { left: `${x}px`, top: `${y}px` });
    return marker;
  });

  constructor(root: ParentNode) {
    const holder = Object.assign(document.createElement('div'), { className: 'markers' });
    holder.append(...this.#markers);
    this.element.append(holder);
    root.prepend(this.element);
  }

  /** From CSS pixels of the picture to client coordinates. */
  toClient({ x, y }: Point): Point {
    return project(this.#homography(), { x: x / SPAN, y: y / SPAN }, 1);
  }

  fromClient(client: Point): Point {
    return project(this.#homography().inverse(), client, SPAN);
  }

  /** The projection that takes the unit square to the four markers. */
  #homography(): DOMMatrix {
    const [a, b, c, d] = this.#markers.map((marker) => marker.getBoundingClientRect());
    const [skewX, skewY] = [a.x - b.x + c.x - d.x, a.y - b.y + c.y - d.y];
    const [rightX, rightY, bottomX, bottomY] = [b.x - c.x, b.y - c.y, d.x - c.x, d.y - c.y];
    const area = rightX * bottomY - bottomX * rightY;
    const g = (skewX * bottomY - bottomX * skewY) / area;
    const h = (rightX * skewY - skewX * rightY) / area;
    const column = ({ x, y }: Point, w: number) => [x * (1 + w) - a.x, y * (1 + w) - a.y, 0, w];
    return new DOMMatrix([...column(b, g), ...column(d, h), 0, 0, 1, 0, a.x, a.y, 0, 1]);
  }
}
