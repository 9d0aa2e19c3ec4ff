/** Deeper than any page nests its elements. */
const SENTINEL_DEPTH = 256;
/** A capped frame may come this many milliseconds early, so that it doesn't miss its refresh. */
const SLACK = 4;

/**
 * A resize observation comes after the page's own frame callbacks and before the paint. On a
 * detached element that is deeper than all others, it never trips the browser's loop guard.
 */
function createSentinel(): Element {
  let sentinel = document.createElement('div');
  for (let depth = 0; depth < SENTINEL_DEPTH; depth++) {
    sentinel = sentinel.appendChild(document.createElement('div'));
  }
  return sentinel;
}

/** Decides when the next frame runs. With nothing requested, it holds no callback of any kind. */
export class FrameTimer {
  maxFps = Infinity;
  #lastFrame = -Infinity;
  readonly #animationFrames = new Map<Document, number>();
  #capTimer?: ReturnType<typeof setTimeout>;
  #taskPending = false;
  #awaitingPaint = false;
  #insideSentinel = false;
  #pageLoops = false;
  #sentinel?: Element;
  readonly #channel = new MessageChannel();
  readonly #beforePaint = new ResizeObserver(() => {
    this.#insideSentinel = true;
    setTimeout(() => (this.#insideSentinel = false));
    this.run(performance.now(), true);
  });

  constructor(readonly frame: (now: number, inLayout: boolean) => void) {
    this.#channel.port1.onmessage = () => {
      if (this.#taskPending) this.run();
    };
  }

  /** At the next refresh of the display that `maxFps` allows. `page` is where the picture is shown. */
  requestAnimation(page = document) {
    if (page !== document) this.requestAnimation();
    if (this.#animationFrames.has(page) || this.#capTimer !== undefined) return;
    const id = page.defaultView?.requestAnimationFrame((now) => {
      this.#animationFrames.delete(page);
      if (page === document) this.#runIfAllowed(now, page);
      // Another window sets the pace only while this one gets no frames, or each would be drawn twice.
      else if (document.hidden) this.#runIfAllowed(performance.now(), page);
      else this.requestAnimation(page);
    });
    if (id) this.#animationFrames.set(page, id);
  }

  /** Before the next paint, even if this is called from a frame callback. */
  requestBeforePaint(page?: Document) {
    this.requestAnimation(page);
    if (this.#awaitingPaint) return;
    this.#awaitingPaint = true;
    if (!this.#insideSentinel) this.#awaitSentinel();
  }

  /** Lets the page's own callbacks go first at the next refresh, or a loop that flushes would draw twice. */
  expectPageLoop() {
    this.#pageLoops = true;
  }

  /** As soon as this task ends, in a hidden tab too. */
  requestTask() {
    this.requestAnimation();
    if (!this.#taskPending) this.#channel.port2.postMessage(null);
    this.#taskPending = true;
  }

  /** Now, in place of whatever was requested. `inLayout` is for calls from a resize observer. */
  run(now = performance.now(), inLayout = false) {
    this.#animationFrames.forEach((id, page) => page.defaultView?.cancelAnimationFrame(id));
    this.#animationFrames.clear();
    clearTimeout(this.#capTimer);
    this.#beforePaint.disconnect();
    this.#capTimer = undefined;
    this.#taskPending = this.#awaitingPaint = this.#pageLoops = false;
    // A refresh's timestamp can be earlier than a frame that ran just before it.
    this.#lastFrame = Math.max(now, this.#lastFrame);
    this.frame(this.#lastFrame, inLayout);
  }

  #awaitSentinel() {
    this.#beforePaint.observe((this.#sentinel ??= createSentinel()));
  }

  #runIfAllowed(now: number, page: Document) {
    const wait = this.#lastFrame + 1000 / this.maxFps - SLACK - now;
    if (wait <= 0 || this.#awaitingPaint || this.maxFps === Infinity) {
      return this.#pageLoops && page === document ? this.#awaitSentinel() : this.run(now);
    }
    this.#capTimer = setTimeout(
      () => {
        this.#capTimer = undefined;
        this.requestAnimation(page);
      },
      wait - (performance.now() - now),
    );
  }
}
