import type { BatchKind, Job } from '../../renderer/contract.js';
import { BlobQueue, type BlobDefaults } from './blob-queue.js';
import { BlobRequest, type BlobOptions } from './blob-request.js';
import { ContentBox, pixelSize, sameSize, type Size } from './content-box.js';
import { progressEvent } from './events.js';
import type { Movement } from './motion/motion-decision.js';
import type { MotionOptions } from './motion/motion-options.js';
import { MotionTracker, type MotionSupport } from './motion/motion-tracker.js';
import { OnedrawError } from './onedraw-error.js';
import { Outcome } from './outcome.js';
import { Picture } from './picture.js';
import { noCanvasMemory } from './scratch-canvas.js';
import type { BatchDefinition } from './stage/batch-registry.js';
import type { PageWatcher, Watched } from './stage/page-watcher.js';
import type { Holder } from './stage/picture-ledger.js';
import { theStage, type Actor } from './stage/stage.js';

/** From this many pixels up, an animated picture is handed over as a bitmap and not read back. */
const STREAMED_AREA = 256 * 256;

/** What the presenter needs from its element. */
export interface Subject {
  readonly element: HTMLElement;
  readonly root: ShadowRoot;
  readonly batch: BatchDefinition;
  readonly defaultSize: Size;
  /** Whether its picture can change with time. */
  animated(): boolean;
  /** Nothing while it writes no vectors. */
  motion(): MotionOptions | undefined;
  movement(now: unknown, before: unknown): Movement<unknown> | undefined;
  eager(): boolean;
  moving(): boolean;
  /** Whether its snapshots are a stand-in for content that is still loading. */
  incomplete(): boolean;
  update(): void;
  inspect(): void;
  snapshot(now: number, size: Size): unknown;
  twin(): (Element & Pick<Presenter, 'toBlob'>) | undefined;
  substitute(data: unknown): Element | undefined;
  abandon(): void;
  disconnect(): void;
}

/** Keeps one element's picture in step with its state, its size and its place on the page. */
export class Presenter implements Actor, Watched, Holder {
  readonly stage = theStage();
  readonly element: HTMLElement;
  readonly batch: BatchDefinition;
  readonly outcome: Outcome;
  /** That of the window that the element is in, or last was in. */
  watcher = this.stage.watcherOf(document);
  /** Set once the element reports a download itself: two kinds of progress would mislead. */
  hasOwnProgress = false;
  readonly #picture: Picture;
  readonly #box: ContentBox;
  readonly #blobs = new BlobQueue();
  #tracker?: MotionTracker;

  /** Whether the element is in a document that has a window. */
  #onPage = false;
  /** Unknown until an observer or the first frame says. */
  #near?: boolean;
  #visible?: boolean;
  /** The picture, if there is one, shows an earlier state. */
  #stale = true;
  /** The picture shows the latest state, but has to be drawn again all the same. */
  #repainting = false;
  #loadPending = true;
  /** The last frame had to wait for code or for the GPU. */
  #waiting = false;
  #progressPending = false;
  /** Why the present state can't be drawn. */
  #fatal?: OnedrawError;
  /** Whether that is no fault of the state, so that the next request may try again. */
  #fatalMayPass = false;
  #inspecting = false;
  #lastObstacle?: string;
  /** The size that was asked of the picture, before the device's limit. */
  #drawnAt?: Size;
  #drawnData: unknown;
  /** From `plan()` to `finish()`. */
  #plan?: { data: unknown; pixelRatio: number; pixels?: Size; advanced: boolean };

  constructor(readonly subject: Subject) {
    ({ element: this.element, batch: this.batch } = subject);
    this.outcome = new Outcome(this.element);
    this.#picture = new Picture(subject.root, this.stage.ledger);
    this.#box = new ContentBox(this.element, subject.defaultSize, () =>
      this.watcher.remeasure(this),
    );
  }

  connect() {
    const { ownerDocument } = this.element;
    if (!ownerDocument.defaultView) return;
    this.#onPage = true;
    this.watcher = this.stage.watcherOf(ownerDocument);
    this.stage.connect(this);
    this.stage.ledger.attach(this);
    this.#tracker?.reset();
    this.watch();
    this.#box.distrust();
    this.check();
  }

  watch() {
    const what = {
      nearness: !this.subject.eager(),
      visibility: this.subject.animated() || this.wantsMotion,
    };
    if (!what.visibility) this.#visible = undefined;
    if (!what.nearness) this.stage.ledger.setFarOff(this, false);
    if (this.#onPage) this.watcher.watch(this, what);
  }

  disconnect() {
    this.#onPage = false;
    this.stage.disconnect(this);
    this.watcher.unwatch(this);
    this.stage.ledger.detach(this);
    this.#near = this.#visible = undefined;
  }

  windowClosed(watcher: PageWatcher) {
    if (watcher === this.watcher) this.subject.disconnect();
  }

  /** Has the element looked at before the next paint. */
  check() {
    if (this.#inspecting) return;
    this.outcome.reopen();
    const capped =
      this.subject.animated() && !this.#loadPending && this.stage.settings.maxFps < Infinity;
    const when = capped ? 'requestAnimation' : 'requestBeforePaint';
    this.stage.enqueue(this, this.outcome.awaited ? 'requestTask' : when);
  }

  /** Marks the picture out of date, from within `inspect()` or along with `check()`. */
  invalidate(newContent: boolean) {
    this.#stale = true;
    this.#loadPending ||= newContent;
    if (!newContent) return;
    this.#fatal = undefined;
    this.#tracker?.reset();
  }

  /** Has the same state drawn again, with the same motion. */
  repaint() {
    this.#repainting = true;
    if (this.#onPage) this.check();
  }

  get wantsMotion(): boolean {
    return !!this.subject.motion() && !this.#tracker?.problem;
  }

  get tracker(): MotionTracker {
    return (this.#tracker ??= new MotionTracker({
      movement: (now, before) => this.subject.movement(now, before),
      repaint: () => this.repaint(),
      report: (problem) => this.outcome.report(problem, false),
    }));
  }

  fail(error: OnedrawError, mayPass = true) {
    this.#fatal = error;
    this.#fatalMayPass = mayPass;
    this.release();
    this.outcome.report(error, true);
    this.outcome.conclude(error);
  }

  get drawComplete(): Promise<void> {
    const { promise } = this.outcome;
    this.#box.distrust();
    this.check();
    return promise;
  }

  toBlob(options: BlobOptions): Promise<Blob> {
    const request = new BlobRequest(options);
    this.#blobs.add(request);
    // The state may change again before the frame. One that is still loading is taken then.
    this.#guarded(() => {
      this.subject.update();
      this.subject.inspect();
      const data = this.subject.snapshot(performance.now(), this.currentSize());
      if (!this.subject.incomplete()) request.data = data;
    });
    const twin = request.data || this.#fatal ? undefined : this.subject.twin();
    if (twin) {
      this.#blobs.delete(request);
      return this.#blobFrom(twin, request).finally(() => twin.remove());
    }
    this.stage.enqueue(this, 'requestTask');
    return request.promise;
  }

  async #blobFrom(twin: Pick<Presenter, 'toBlob'>, request: BlobRequest): Promise<Blob> {
    const size = request.size(this.currentSize(), this.stage.pixelRatio(this.watcher));
    return twin.toBlob({ ...request.options, ...size });
  }

  currentSize(): Size {
    this.#box.distrust();
    return this.#box.measure() ?? this.#box.lastKnown;
  }

  resized(width: number, height: number): boolean {
    const revealed = this.#box.hidden && width * height > 0;
    if (!this.#box.observe(width, height) && !revealed) return false;
    // While it was hidden it counted as far away, and heard nothing of a change of theme.
    if (revealed) {
      this.#near = undefined;
      this.#tracker?.reset();
    }
    if (this.#near === false && !this.subject.eager()) return false;
    this.stage.enqueue(this, 'requestAnimation');
    return true;
  }

  cameNear(near: boolean) {
    if (near === this.#near || !this.#onPage) return;
    this.#near = near;
    this.stage.ledger.setFarOff(this, !near);
    if (near) this.check();
    else this.stage.evict();
  }

  cameIntoView(visible: boolean) {
    if (visible && this.#visible === false) this.#tracker?.reset();
    this.#visible = visible;
    if (visible && this.subject.moving()) this.check();
  }

  conditionsChanged() {
    this.#box.distrust();
    this.check();
  }

  contextChanged() {
    if (!this.#picture.streamed) return;
    this.#drawnAt = undefined;
    this.check();
  }

  release() {
    this.#drawnData = undefined;
    this.#tracker?.reset();
    this.#picture.clear();
    this.#stale = true;
    this.stage.release(this);
  }

  expire() {
    this.release();
    if (!this.outcome.awaited && this.#blobs.isEmpty) this.subject.abandon();
  }

  update() {
    this.#guarded(() => this.subject.update());
  }

  plan(now: number): boolean {
    this.#plan = undefined;
    this.#waiting = false;
    this.#guarded(() => this.#makePlan(now));
    return !!this.#plan;
  }

  #makePlan(now: number) {
    const { subject, outcome } = this;
    this.#inspecting = true;
    subject.inspect();
    this.#inspecting = false;
    if (this.#fatal) return outcome.conclude(this.#fatal);
    const shown = this.#isWanted();
    if (!shown && !outcome.awaited && this.#blobs.isEmpty) return;

    const pixelRatio = this.stage.pixelRatio(this.watcher);
    // Print styles can reveal an element after the last chance to draw it.
    const size = this.#box.measure() ?? (this.stage.printing ? subject.defaultSize : undefined);
    let pixels = shown && size ? pixelSize(size, pixelRatio * this.#box.zoom) : undefined;
    const moved = subject.moving() && (this.#visible !== false || outcome.awaited);
    const current = !this.#stale && !this.#repainting && sameSize(pixels, this.#drawnAt);
    if (current && !moved) pixels = undefined;
    if (!pixels && !this.#stale && this.#blobs.isEmpty) return this.#conclude();

    const data = subject.snapshot(now, size ?? this.#box.lastKnown);
    this.#waiting = data === undefined;
    if (data === undefined) return;
    if (data === null) {
      this.#showNothing();
      if (!this.#blobs.isEmpty) this.#plan = { data, pixelRatio, advanced: false };
      return;
    }
    // A moving element gives the same snapshot again if it would look the same.
    const advanced = this.#stale || (moved && data !== this.#drawnData);
    if (current && !advanced) pixels = undefined;
    if (!pixels) this.#conclude();
    if (pixels || !this.#blobs.isEmpty) this.#plan = { data, pixelRatio, pixels, advanced };
  }

  #showNothing() {
    const message = 'toBlob: there is nothing to draw. Set src first.';
    // Those that have a snapshot of their own are still drawn, and what that takes is freed after.
    for (const { promise } of this.#blobs.rejectWaiting(new OnedrawError('not-loaded', message))) {
      void Promise.allSettled([promise]).then(() => this.check());
    }
    if (this.#blobs.isEmpty) this.stage.release(this);
    this.outcome.conclude();
  }

  #isWanted(): boolean {
    const { element, stage } = this;
    if (!this.#onPage) return false;
    if (this.subject.eager() || stage.printing) return true;
    if (this.#near === undefined) {
      this.#near = this.watcher.seemsNear(element);
      stage.ledger.setFarOff(this, !this.#near);
    }
    return this.#near || this.outcome.awaited;
  }

  jobs(kind: BatchKind, maxSide: number, History?: MotionSupport): Job[] {
    if (!this.#plan) return [];
    const { data, pixels, advanced } = this.#plan;
    const jobs = this.#blobs.isEmpty
      ? []
      : this.#blobs.jobs({ kind, owner: this }, this.#blobDefaults, maxSide);
    if (!pixels) return jobs;

    const { width, height } = pixelSize(pixels, 1, maxSide);
    const handed = (shown: boolean) => (shown ? this.#drawn(pixels) : this.fail(noCanvasMemory()));
    const streamed = this.subject.animated() && width * height >= STREAMED_AREA;
    const options = this.subject.motion();
    const frame = options && {
      data,
      advanced,
      size: this.#box.lastKnown,
      pixels: { width, height },
      visit: this.watcher.visit,
    };
    jobs.push({
      motion: frame && this.tracker.next(frame, options, History),
      kind,
      owner: this,
      data,
      width,
      height,
      takePixels: (image, x, y) => handed(this.#picture.showPixels(image, x, y, width, height)),
      takeBitmap: streamed ? (bitmap) => handed(this.#picture.showBitmap(bitmap)) : undefined,
      fail: (cause) => this.#crashed(cause),
    });
    return jobs;
  }

  #drawn(pixels: Size) {
    this.#drawnAt = pixels;
    this.#drawnData = this.#plan?.data;
    this.#stale = this.#repainting = false;
    this.#lastObstacle = undefined;
    this.#announceLoad();
    if (this.#near === false && !this.subject.eager()) this.stage.ledger.setFarOff(this, true);
  }

  /** A load that has failed is followed by no `load` event. */
  withdrawLoad() {
    this.#loadPending = false;
  }

  #conclude() {
    if (!this.subject.incomplete()) this.outcome.conclude();
  }

  #announceLoad() {
    if (this.subject.incomplete()) return;
    if (this.#progressPending) this.#announceProgress(1);
    if (this.#loadPending) this.outcome.announce(new Event('load'));
    this.#loadPending = this.#progressPending = false;
    this.outcome.conclude();
  }

  #announceProgress(loaded: number) {
    if (!this.hasOwnProgress) this.outcome.announce(progressEvent(loaded, 1));
  }

  blocked(problem: OnedrawError | undefined, temporary: boolean) {
    this.#waiting = !problem;
    if (!problem && !this.#progressPending) {
      this.#progressPending = true;
      this.#announceProgress(0);
    }
    if (!problem && !this.stage.printing) return;

    const substitute = this.subject.substitute(this.#plan?.data);
    if (problem && problem.code !== this.#lastObstacle) {
      this.#lastObstacle = problem.code;
      this.outcome.report(problem, !temporary && !substitute);
    }
    if (substitute && this.#plan?.pixels) {
      this.#picture.showSubstitute(substitute);
      this.#drawnAt = undefined;
      this.#stale = false;
    }
    if (temporary) return;

    if (substitute) this.#announceLoad();
    else this.outcome.conclude(problem);
    this.#blobs.substitute(this.#blobDefaults, (data) => this.subject.substitute(data), problem);
  }

  finish() {
    // A moment's lag is better than a blank, unless the picture is of other content.
    if (this.#stale && (this.#loadPending || !this.#waiting)) this.#picture.clear();
    this.#picture.pin(this.#box.inline ? this.#box.lastKnown : undefined);
    if (this.#fatal) {
      this.#blobs.rejectAll(this.#fatal);
      if (this.#fatalMayPass) this.#fatal = undefined;
    }
    if (this.#plan && !this.#onPage) this.stage.ledger.detach(this);
    this.#plan = undefined;
    const running = !this.#stale && !this.#lastObstacle && this.#onPage;
    if (running && this.#visible && this.subject.moving()) {
      this.stage.enqueue(this, 'requestAnimation');
    }
  }

  deliver() {
    this.outcome.deliver();
  }

  get #blobDefaults(): BlobDefaults {
    const data = this.subject.incomplete() ? undefined : this.#plan?.data;
    return { data, size: this.#box.lastKnown, pixelRatio: this.#plan?.pixelRatio ?? 1 };
  }

  /** An element whose own code throws must not take the frame down with it. */
  #guarded(step: () => void) {
    try {
      step();
    } catch (cause) {
      this.#inspecting = false;
      if (!this.#fatal) this.#crashed(cause);
    }
  }

  #crashed(cause: unknown) {
    this.fail(OnedrawError.from(cause, 'draw-failed', "The picture couldn't be drawn"));
  }
}
