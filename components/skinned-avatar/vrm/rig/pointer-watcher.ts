import type { ReactiveController, ReactiveElement } from 'lit';

/** Follows the pointer over the whole page, for as long as it is wanted and the element is there. */
export class PointerWatcher implements ReactiveController {
  /** From the element's middle, in its widths and heights; or nothing, while there is no pointer. */
  place?: { x: number; y: number };
  #listening?: AbortController;
  #wanted = false;

  constructor(
    readonly element: ReactiveElement,
    readonly moved: () => void,
  ) {}

  set wanted(wanted: boolean) {
    if (wanted === this.#wanted) return;
    this.#wanted = wanted;
    if (wanted) this.element.addController(this);
    else {
      this.element.removeController(this);
      this.hostDisconnected();
    }
  }

  hostConnected() {
    this.#listening?.abort();
    const options = {
      signal: (this.#listening = new AbortController()).signal,
      capture: true,
      passive: true,
    };
    const page = this.element.ownerDocument;
    for (const type of ['pointermove', 'pointerdown', 'pointerout'] as const) {
      page.addEventListener(type, (event) => this.#follow(event), options);
    }
  }

  hostDisconnected() {
    this.#listening?.abort();
    this.place = undefined;
  }

  #follow({ type, clientX, clientY, relatedTarget }: PointerEvent) {
    if (type === 'pointerout' && relatedTarget) return;
    const { x, y, width, height } = this.element.getBoundingClientRect();
    const { innerWidth, innerHeight } = this.element.ownerDocument.defaultView ?? window;
    const inView = x + width > 0 && y + height > 0 && x < innerWidth && y < innerHeight;
    if (!inView || width * height === 0) return;
    this.place =
      type === 'pointerout'
        ? undefined
        : { x: (clientX - x) / width - 0.5, y: (clientY - y) / height - 0.5 };
    this.moved();
  }
}
