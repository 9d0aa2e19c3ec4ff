import { css } from 'lit';
import { ARROW_KEYS, type Point } from '../base/view.js';
import type { CoinPoses } from './coins/coin-poses.js';
import type { CollectEvent } from './events.js';

/** A finger may miss a coin by this many CSS pixels. */
const TOUCH_SLOP = 10;

const isInView = ({ view, width, height }: CoinPoses['scene'], x: number, y: number) =>
  x >= view.x && x <= view.x + width / view.zoom && y >= view.y && y <= view.y + height / view.zoom;

export interface Collectible {
  element: HTMLElement;
  overlay: HTMLElement;
  poses(): CoinPoses;
  clientToWorld(x: number, y: number): Point;
  collect(id: number, by: CollectEvent['by']): void;
}

/** Collecting by pointer, and by keyboard through a button that rings one coin at a time. */
export class Collector {
  static readonly styles = css`
    .cursor {
      box-sizing: content-box;
      margin: -3px;
      padding: 3px;
      border: 0;
      border-radius: 999px;
      background: none;
      outline: none;
    }
    .cursor:focus-visible {
      outline: 2px solid #fff;
      box-shadow: 0 0 0 4px #000;
    }
  `;

  readonly #button = document.createElement('button');
  readonly #stopped = new AbortController();
  #id = -1;
  #at?: Point;

  constructor(readonly field: Collectible) {
    const button = Object.assign(this.#button, { className: 'cursor', part: 'cursor' });
    field.overlay.append(button);
    const options = { signal: this.#stopped.signal };
    field.element.addEventListener('pointerdown', (event) => this.#pressed(event), options);
    button.addEventListener('focus', () => this.follow());
    button.addEventListener('keydown', (event) => this.#keyed(event));
    button.addEventListener('click', () => {
      // Assistive technology can click without focusing.
      button.focus();
      this.follow();
      field.collect(this.#id, 'keyboard');
      this.follow();
    });
  }

  set label(label: string) {
    this.#button.ariaLabel = label;
  }

  /** Keeps the ring on its coin, or moves it to the nearest if that one has gone or left the view. */
  follow(direction?: Point) {
    if (!this.#button.matches(':focus')) return;
    const poses = this.field.poses();
    const { coins, scene } = poses;
    const { view } = scene;
    const [right, bottom] = [view.x + scene.width / view.zoom, view.y + scene.height / view.zoom];
    const inView = (slot: number) => isInView(scene, coins.x(slot), coins.y(slot));

    let slot = coins.store.slotOf(this.#id);
    if (slot >= 0 && !inView(slot)) slot = -1;
    if (slot < 0 || direction) {
      const [from, current] = [this.#at ?? view, slot];
      let least = Infinity;
      coins.search(view.x, view.y, right, bottom, (other) => {
        const [x, y] = [coins.x(other) - from.x, coins.y(other) - from.y];
        const ahead = direction ? x * direction.x + y * direction.y : Math.hypot(x, y);
        const cost = direction ? ahead + 2 * Math.abs(x * direction.y - y * direction.x) : ahead;
        if (cost >= least || other === current || (direction && ahead <= 0) || !inView(other))
          return;
        [least, slot] = [cost, other];
      });
    }
    this.#button.ariaDisabled = slot < 0 ? 'true' : null;
    this.#id = slot < 0 ? -1 : coins.store.idOf(slot);
    if (slot < 0) return;

    const { x, y } = (this.#at = { x: coins.x(slot), y: coins.y(slot) });
    const size = poses.size(slot);
    const pixels = (length: number) => `${length * view.zoom}px`;
    Object.assign(this.#button.style, {
      left: pixels(x - size / 2 - view.x),
      top: pixels(y - poses.lift(slot) - size - view.y),
      width: pixels(size),
      height: pixels(size),
    });
  }

  stop() {
    this.#stopped.abort();
    this.#button.remove();
  }

  #pressed({ button, clientX, clientY, pointerType }: PointerEvent) {
    if (button !== 0) return;
    const poses = this.field.poses();
    const { x, y } = this.field.clientToWorld(clientX, clientY);
    if (!isInView(poses.scene, x, y)) return;
    let slot = poses.hit(x, y);
    if (slot < 0 && pointerType === 'touch')
      slot = poses.hit(x, y, TOUCH_SLOP / poses.scene.view.zoom);
    if (slot >= 0) this.field.collect(poses.coins.store.idOf(slot), 'pointer');
  }

  #keyed(event: KeyboardEvent) {
    const direction = ARROW_KEYS[event.key];
    if (!direction || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    this.follow(direction);
    this.#button.scrollIntoView({ block: 'nearest', inline: 'nearest' });
  }
}
