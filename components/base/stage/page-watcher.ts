/** How far outside the viewport or a scroller counts as near, in CSS pixels. */
const NEAR = 512;

/** What an element is told about its place on the page. */
export interface Watched {
  readonly element: Element;
  /** Returns whether that calls for a new picture. */
  resized(width: number, height: number): boolean;
  cameNear(near: boolean): void;
  cameIntoView(visible: boolean): void;
}

interface PageListener {
  /** Pictures are out of date, and the page is about to be painted or printed. */
  redrawNow(): void;
  /** The pixel ratio, the medium or the motion preference has changed. */
  conditionsChanged(): void;
  setPrinting(printing: boolean): void;
  /** The window is closing or its frame is being removed, which disconnects no element. */
  closed(watcher: PageWatcher): void;
}

/** The observers and media queries that all elements in one window share. */
export class PageWatcher {
  /** Goes up whenever the tab is hidden or shown. */
  visit = 0;
  readonly #reducedMotion: MediaQueryList;
  readonly #print: MediaQueryList;
  readonly #watched = new WeakMap<Element, Watched>();
  readonly #nearness: IntersectionObserver;
  readonly #visibility: IntersectionObserver;
  readonly #sizes: ResizeObserver;

  constructor(
    readonly view: Window & typeof globalThis,
    readonly listener: PageListener,
  ) {
    this.#nearness = this.#intersections(NEAR, (watched, near) => watched.cameNear(near));
    this.#visibility = this.#intersections(0, (watched, shown) => watched.cameIntoView(shown));
    this.#sizes = new view.ResizeObserver((entries) => {
      const changed = entries.filter(({ target, contentRect: { width, height } }) =>
        this.#watched.get(target)?.resized(width, height),
      );
      if (changed.length > 0) listener.redrawNow();
    });
    view.addEventListener('beforeprint', () => listener.setPrinting(true));
    view.addEventListener('afterprint', () => listener.setPrinting(false));
    // Unlike `beforeprint`, this comes once print styles apply.
    this.#print = view.matchMedia('print');
    this.#print.onchange = ({ matches }) => listener.setPrinting(matches);
    this.#reducedMotion = view.matchMedia('(prefers-reduced-motion: reduce)');
    this.#reducedMotion.onchange = () => listener.conditionsChanged();
    view.addEventListener('visibilitychange', () => this.visit++);
    view.addEventListener('pagehide', ({ persisted }) => {
      if (!persisted && view !== window) listener.closed(this);
    });
    this.#watchPixelRatio();
  }

  get reducedMotion(): boolean {
    return this.#reducedMotion.matches;
  }

  watch(watched: Watched, what: { nearness: boolean; visibility: boolean }) {
    const { element } = watched;
    this.#watched.set(element, watched);
    this.#sizes.observe(element);
    this.#nearness[what.nearness ? 'observe' : 'unobserve'](element);
    this.#visibility[what.visibility ? 'observe' : 'unobserve'](element);
  }

  /** Asks for the element's size at the next paint, even if the observer has seen no change. */
  remeasure({ element }: Watched) {
    // From inside a resize callback, a new observation would be reported as a loop.
    setTimeout(() => {
      this.#sizes.unobserve(element);
      if (this.#watched.has(element)) this.#sizes.observe(element);
    });
  }

  unwatch({ element }: Watched) {
    this.#watched.delete(element);
    for (const observer of [this.#sizes, this.#nearness, this.#visibility]) {
      observer.unobserve(element);
    }
  }

  /** An answer for the frame before the observer's first. It ignores scrollers' clipping. */
  seemsNear(element: Element): boolean {
    const { top, right, bottom, left, width } = element.getBoundingClientRect();
    const { innerWidth, innerHeight } = this.view;
    const within = (start: number, end: number, size: number) => end > -NEAR && start < size + NEAR;
    return width > 0 && within(top, bottom, innerHeight) && within(left, right, innerWidth);
  }

  #intersections(margin: number, tell: (watched: Watched, inside: boolean) => void) {
    const options = { rootMargin: `${margin}px`, scrollMargin: `${margin}px` };
    return new this.view.IntersectionObserver((entries) => {
      for (const { target, isIntersecting } of entries) {
        const watched = this.#watched.get(target);
        if (watched) tell(watched, isIntersecting);
      }
    }, options);
  }

  #watchPixelRatio() {
    const changed = () => {
      this.#watchPixelRatio();
      this.listener.conditionsChanged();
    };
    this.view
      .matchMedia(`(resolution: ${this.view.devicePixelRatio}dppx)`)
      .addEventListener('change', changed, {
        once: true,
      });
  }
}
