import { css } from 'lit';
import type { Size } from '../base/content-box.js';
import type { View } from '../base/view.js';

/** The slots for what a page lays over the map, kept in step with its view. */
export class Pins {
  static readonly styles = css`
    .pins {
      overflow: clip;
      border-radius: inherit;
    }
    slot[name='world'] {
      display: block;
      position: absolute;
      /* Wider than any map, so that no pin wraps or shrinks for lack of room. */
      width: 1000000px;
      transform-origin: 0 0;
    }
    ::slotted([slot='world']) {
      position: absolute;
      transform-origin: 0 0;
      pointer-events: auto;
    }
    ::slotted([slot='overlay']) {
      position: absolute;
      inset: 0;
      width: 100%;
      height: 100%;
    }
    ::slotted([slot='overlay'][collectible]) {
      pointer-events: auto;
    }
  `;

  readonly #world = Object.assign(document.createElement('slot'), { name: 'world' });
  readonly #overlay = Object.assign(document.createElement('slot'), { name: 'overlay' });
  readonly #box = Object.assign(document.createElement('div'), { className: 'pins' });
  #view?: Readonly<View>;

  constructor(parent: Element) {
    const box = this.#box;
    box.append(this.#overlay, this.#world);
    parent.append(box);
    box.addEventListener('slotchange', () => this.#view && this.follow(this.#view));
  }

  resize({ width, height }: Size) {
    Object.assign(this.#box.style, { width: `${width}px`, height: `${height}px` });
  }

  follow(view: Readonly<View>) {
    const { x, y, zoom } = (this.#view = view);
    if (this.#world.assignedElements().length > 0) {
      this.#world.style.transform = `scale(${zoom}) translate(${-x}px, ${-y}px)`;
      this.#world.style.setProperty('--zoom', String(zoom));
    }
    // Setting it also reaches an element that isn't defined yet.
    for (const element of this.#overlay.assignedElements()) Object.assign(element, { view });
  }
}
