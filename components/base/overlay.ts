import { css } from 'lit';
import type { Point } from './view.js';

function project(matrix: DOMMatrix, { x, y }: Point): Point {
  const point = matrix.transformPoint({ x, y });
  return { x: point.x / point.w, y: point.y / point.w };
}

/**
 * An empty box over an element's picture, for controls. Markers at its corners show where CSS
 * transforms have put it, which no browser-wide API tells.
 */
export class Overlay {
  // A float with no net width lies over the canvas without making the host a positioned box.
  static readonly styles = css`
    .overlay {
      position: relative;
      float: left;
      width: 100%;
      height: 100%;
      margin-right: -100%;
      pointer-events: none;
    }
    .overlay > * {
      position: absolute;
    }
  `;

  readonly element = Object.assign(document.createElement('div'), { className: 'overlay' });
  readonly #corners = ['0 auto auto 0', '0 0 auto auto', 'auto 0 0 auto', 'auto auto 0 0'].map(
    (inset) => {
      const corner = this.element.appendChild(document.createElement('div'));
      corner.style.inset = inset;
      return corner;
    },
  );

  constructor(root: ParentNode) {
    root.prepend(this.element);
  }

  /** From fractions of the box's width and height to client coordinates. */
  toClient(fractions: Point): Point {
    return project(this.#homography(), fractions);
  }

  fromClient(client: Point): Point {
    return project(this.#homography().inverse(), client);
  }

  /** The projection that takes the unit square to the four corners. */
  #homography(): DOMMatrix {
    const [a, b, c, d] = this.#corners.map((corner) => corner.getBoundingClientRect());
    const [skewX, skewY] = [a.x - b.x + c.x - d.x, a.y - b.y + c.y - d.y];
    const [rightX, rightY, bottomX, bottomY] = [b.x - c.x, b.y - c.y, d.x - c.x, d.y - c.y];
    const area = rightX * bottomY - bottomX * rightY;
    const g = (skewX * bottomY - bottomX * skewY) / area;
    const h = (rightX * skewY - skewX * rightY) / area;
    const column = ({ x, y }: Point, w: number) => [x * (1 + w) - a.x, y * (1 + w) - a.y, 0, w];
    return new DOMMatrix([...column(b, g), ...column(d, h), 0, 0, 1, 0, a.x, a.y, 0, 1]);
  }
}
