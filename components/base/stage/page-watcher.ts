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
}

/** The observers and media queries that all elements share. */
export class PageWatcher {
  printing = false;
  /** Goes up whenever the tab is hidden or shown. */
  visit = 0;
  readonly #reducedMotion = matchMedia('(prefers-reduced-motion: reduce)');
  readonly #print = matchMedia('print');
  readonly #watched = new WeakMap<Element, Watched>();
  readonly #nearness = this.#intersections(NEAR, (watched, near) => watched.cameNear(near));
  readonly #visibility = this.#intersections(0, (watched, shown) => watched.cameIntoView(shown));
  readonly #sizes = new ResizeObserver((entries) => {
    const changed = entries.filter(({ target, contentRect: { width, height } }) =>
      this.#watched.get(target)?.resized(width, height),
    );
    if (changed.length > 0) this.listener.redrawNow();
  });

  constructor(readonly listener: PageListener) {
    const setPrinting = (printing: boolean) => {
      this.printing = printing;
      listener.conditionsChanged();
      if (printing) listener.redrawNow();
    };
    addEventListener('beforeprint', () => setPrinting(true));
    addEventListener('afterprint', () => setPrinting(false));
    // Unlike `beforeprint`, this comes once print styles apply.
    this.#print.addEventListener('change', ({ matches }) => setPrinting(matches));
    this.#reducedMotion.addEventListener('change', () => listener.conditionsChanged());
    document.addEventListener('visibilitychange', () => this.visit++);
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
      if (element.isConnected) this.#sizes.observe(element);
    });
  }

  unwatch({ element }: Watched) {
    for (const observer of [this.#sizes, this.#nearness, this.#visibility]) {
      observer.unobserve(element);
    }
  }

  /** An answer for the frame before the observer's first. It ignores scrollers' clipping. */
  seemsNear(element: Element): boolean {
    const { top, right, bottom, left, width } = element.getBoundingClientRect();
    const within = (start: number, end: number, size: number) => end > -NEAR && start < size + NEAR;
    return width > 0 && within(top, bottom, innerHeight) && within(left, right, innerWidth);
  }

  #intersections(margin: number, tell: (watched: Watched, inside: boolean) => void) {
    const options = { rootMargin: `${margin}px`, scrollMargin: `${margin}px` };
    return new IntersectionObserver((entries) => {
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
    matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener('change', changed, {
      once: true,
    });
  }
}
