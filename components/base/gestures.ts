import { css } from 'lit';
import { ARROW_KEYS, type Point } from './view.js';

/** A press that moves less than this many CSS pixels is a click. */
const CLICK_SLOP = 5;
const KEY_PAN = 48;
const KEY_ZOOM = 1.25;
const WHEEL_PIXELS = [1, 16, 400];

export interface Steerable {
  element: HTMLElement;
  /** A viewport point as CSS pixels of the element. */
  toLocal(clientX: number, clientY: number): Point;
  centre(): Point;
  /** A drag between two points, and a zoom by a factor. Returns whether the zoom changed. */
  steer(from: Point, to: Point, factor: number): boolean;
  /** Goes back to the first view. */
  reset(): void;
  /** Enter was pressed. */
  choose?(local: Point): void;
}

const CONTROL = 'a[href], button, input, label, select, summary, textarea, [contenteditable]';

function passesThrough(event: Event, matches: (element: Element) => boolean): boolean {
  const path = event.composedPath();
  const inside = path.slice(0, path.indexOf(event.currentTarget as EventTarget));
  return inside.some((node) => 'matches' in node && matches(node as Element));
}

const scrolls = (element: Element) =>
  /auto|scroll/.test(getComputedStyle(element).overflowY) &&
  element.scrollHeight > element.clientHeight;

/** Whether an event comes from a control that the page has put inside the element. */
export const isFromControl = (event: Event) =>
  passesThrough(event, (element) => element.matches(CONTROL));

/** Drag, pinch, wheel and keys. The wheel is the page's until the element has the focus. */
export class Gestures {
  static readonly styles = css`
    :host(:state(controls)) {
      cursor: grab;
      touch-action: pan-y;
      user-select: none;
    }
  `;

  /** Starts or stops an element's gestures, and returns those that are now running. */
  static toggle(
    running: Gestures | undefined,
    wanted: boolean,
    states: CustomStateSet,
    target: () => Steerable,
  ): Gestures | undefined {
    states[wanted ? 'add' : 'delete']('controls');
    if (wanted) return running ?? new Gestures(target());
    if (running) running.#stop();
    return undefined;
  }

  /** Whether the last press turned into a drag, so that its click should be ignored. */
  dragged = false;
  readonly #pointers = new Map<number, Point>();
  readonly #stopped = new AbortController();
  readonly #ownsTabIndex: boolean;

  constructor(readonly target: Steerable) {
    const { element } = target;
    this.#ownsTabIndex = !element.hasAttribute('tabindex');
    if (this.#ownsTabIndex) element.tabIndex = 0;
    const options = { signal: this.#stopped.signal, passive: false };
    element.addEventListener('pointerdown', (event) => this.#pressed(event), options);
    element.addEventListener('pointermove', (event) => this.#moved(event), options);
    for (const type of ['pointerup', 'pointercancel'] as const) {
      element.addEventListener(type, ({ pointerId }) => this.#pointers.delete(pointerId), options);
    }
    // Two fingers steer in any direction, where `touch-action` alone would scroll the page.
    element.addEventListener(
      'touchmove',
      (event) => event.touches.length > 1 && event.cancelable && event.preventDefault(),
      options,
    );
    element.addEventListener('wheel', (event) => this.#wheeled(event), options);
    element.addEventListener('keydown', (event) => this.#keyed(event), options);
  }

  #stop() {
    this.#stopped.abort();
    if (this.#ownsTabIndex) this.target.element.removeAttribute('tabindex');
  }

  #pressed(event: PointerEvent) {
    if (this.#pointers.size === 0) this.dragged = false;
    if (event.button > 1 || isFromControl(event)) return;
    this.#pointers.set(event.pointerId, this.target.toLocal(event.clientX, event.clientY));
  }

  #moved({ pointerId, clientX, clientY, buttons }: PointerEvent) {
    // A button that was let go outside the element sent no event here.
    if (buttons === 0) this.#pointers.delete(pointerId);
    const from = this.#pointers.get(pointerId);
    if (!from) return;
    const to = this.target.toLocal(clientX, clientY);
    const gap = (a: Point, b: Point) => Math.hypot(a.x - b.x, a.y - b.y);
    if (!this.dragged && gap(from, to) < CLICK_SLOP) return;
    this.dragged = true;
    this.#pointers.set(pointerId, to);

    const other = [...this.#pointers].find(([id]) => id !== pointerId)?.[1];
    const middle = (point: Point) =>
      other ? { x: (point.x + other.x) / 2, y: (point.y + other.y) / 2 } : point;
    this.target.steer(
      middle(from),
      middle(to),
      other ? gap(to, other) / (gap(from, other) || 1) : 1,
    );
    this.target.element.setPointerCapture(pointerId);
  }

  #wheeled(event: WheelEvent) {
    const { ctrlKey, metaKey, deltaY, deltaMode, clientX, clientY } = event;
    if (!ctrlKey && !metaKey && !this.target.element.matches(':focus')) return;
    if (!ctrlKey && passesThrough(event, scrolls)) return;
    const at = this.target.toLocal(clientX, clientY);
    // A trackpad's pinch comes as small steps of the wheel with Ctrl.
    const steps = Math.min(
      Math.max(deltaY * WHEEL_PIXELS[deltaMode] * (ctrlKey ? 5 : 1), -160),
      160,
    );
    if (this.target.steer(at, at, 2 ** (-steps / 350)) || ctrlKey) event.preventDefault();
  }

  #keyed(event: KeyboardEvent) {
    const { key, altKey, ctrlKey, metaKey } = event;
    if (altKey || ctrlKey || metaKey || event.composedPath()[0] !== this.target.element) return;
    const centre = this.target.centre();
    const pan = ARROW_KEYS[key];
    if (pan)
      this.target.steer(
        centre,
        { x: centre.x - pan.x * KEY_PAN, y: centre.y - pan.y * KEY_PAN },
        1,
      );
    else if (key === '+' || key === '=') this.target.steer(centre, centre, KEY_ZOOM);
    else if (key === '-') this.target.steer(centre, centre, 1 / KEY_ZOOM);
    else if (key === '0') this.target.reset();
    else if (key === 'Enter' && this.target.choose) this.target.choose(centre);
    else if (key === 'Escape') return this.target.element.blur();
    else return;
    event.preventDefault();
  }
}
