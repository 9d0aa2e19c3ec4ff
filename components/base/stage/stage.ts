import type { BatchKind, Job, MemoryParts, RendererStats } from '../../../renderer/contract.js';
import type { Renderer } from '../../../renderer/renderer.js';
import type { MotionSupport } from '../motion/motion-tracker.js';
import { codeFailure } from '../on-demand.js';
import { OnedrawError } from '../onedraw-error.js';
import { BatchRegistry, Download, type BatchDefinition } from './batch-registry.js';
import { FrameTimer } from './frame-timer.js';
import { PageWatcher } from './page-watcher.js';
import { PictureLedger } from './picture-ledger.js';
import { DEFAULT_SETTINGS, type Settings } from './settings.js';

/** Paper is finer than most screens. */
const MIN_PRINT_RATIO = 2;

/** An element, as the stage sees it. Each phase runs for all actors before the next begins. */
export interface Actor {
  readonly element: Element;
  readonly batch: BatchDefinition;
  /** Applies pending changes. Writes to the DOM, and reads no style or layout. */
  update(): void;
  /** Reads style and layout, and writes none. Returns whether there is anything to draw. */
  plan(now: number): boolean;
  /** Whether the plan needs the code for motion vectors. */
  readonly wantsMotion: boolean;
  jobs(kind: BatchKind, maxSide: number, motion?: MotionSupport): Job[];
  /** The plan can't be drawn now: code is on its way, or `problem` is in the way. */
  blocked(problem: OnedrawError | undefined, temporary: boolean): void;
  finish(): void;
  /** Fires events and settles promises, so the page's own code runs. */
  deliver(): void;
  conditionsChanged(): void;
  contextChanged(): void;
  windowClosed(watcher: PageWatcher): void;
}

const CONTEXT_PROBLEMS = {
  lost: ['context-lost', 'The WebGL context was lost. Drawing resumes by itself when it is back.'],
  unavailable: [
    'webgl-unavailable',
    'This browser gives no WebGL2 context. Turn on hardware acceleration, or use a newer browser.',
  ],
} as const;

/** Runs the page's frames: gathers the elements that are due, and has the renderer draw them. */
export class Stage {
  readonly settings: Settings = { ...DEFAULT_SETTINGS };
  readonly ledger = new PictureLedger();
  readonly timer = new FrameTimer((now, inLayout) => this.#frame(now, inLayout));
  printing = false;

  /** How many frames have drawn anything, and the last one's milliseconds on the main thread. */
  frames = 0;
  frameTime = 0;

  readonly #watchers = new WeakMap<Document, PageWatcher>();
  readonly #connected = new Set<Actor>();
  readonly #blocked = new Set<Actor>();
  #due = new Set<Actor>();
  #phase: 'idle' | 'updating' | 'drawing' = 'idle';
  readonly #registry = new BatchRegistry(() => this.#retryBlocked());
  readonly #renderer = new Download<Renderer>(
    async () => {
      const { Renderer } = await import('../../../renderer/renderer.js');
      return new Renderer(() => {
        for (const actor of this.#connected) actor.contextChanged();
        this.#retryBlocked();
      });
    },
    () => this.#retryBlocked(),
  );

  readonly #motion = new Download(
    async () => {
      const [{ MotionHistory }] = await Promise.all([
        import('../motion/motion-history.js'),
        this.#renderer.value?.loadMotion(),
      ]);
      return MotionHistory;
    },
    () => this.#retryBlocked(),
  );

  /** Whether a frame is under way, in which the page's own code must not run. */
  get busy(): boolean {
    return this.#phase !== 'idle';
  }

  /** Each window has its own observers, media and pixel ratio. A document without one shows nothing. */
  watcherOf(page: Document): PageWatcher {
    if (!page.defaultView) return this.watcherOf(document);
    const watcher =
      this.#watchers.get(page) ??
      new PageWatcher(page.defaultView, {
        redrawNow: () => this.flush(true),
        conditionsChanged: () => this.#conditionsChanged(),
        setPrinting: (printing) => {
          this.printing = printing;
          this.#conditionsChanged();
          if (printing) this.flush(true);
        },
        closed: (watcher) => this.#connected.forEach((actor) => actor.windowClosed(watcher)),
      });
    this.#watchers.set(page, watcher);
    return watcher;
  }

  pixelRatio({ view }: PageWatcher): number {
    const wanted = Math.max(view.devicePixelRatio, this.printing ? MIN_PRINT_RATIO : 0);
    return Math.min(wanted, this.settings.maxPixelRatio);
  }

  connect(actor: Actor) {
    this.#connected.add(actor);
    this.#renderer.start();
    this.#registry.get(actor.batch).start();
  }

  disconnect(actor: Actor) {
    this.#connected.delete(actor);
  }

  /** Has the actor looked at in the next frame. */
  enqueue(actor: Actor, when: 'requestAnimation' | 'requestBeforePaint' | 'requestTask') {
    this.#due.add(actor);
    if (this.#phase !== 'updating') this.timer[when](actor.element.ownerDocument);
  }

  flush(inLayout = false) {
    if (this.#phase === 'idle') this.timer.run(performance.now(), inLayout);
  }

  /** A frame at the page's own request. */
  flushForPage() {
    this.flush();
    this.timer.expectPageLoop();
  }

  release(actor: Actor) {
    this.#renderer.value?.release(actor);
    if (this.#blocked.delete(actor)) this.enqueue(actor, 'requestTask');
  }

  configure(changes: Partial<Settings>) {
    Object.assign(this.settings, changes);
    this.timer.maxFps = this.settings.maxFps;
    this.evict();
    this.#conditionsChanged();
  }

  evict(spared?: Set<unknown>) {
    if (!this.printing) this.ledger.evict(this.settings.memoryBudget, spared);
  }

  rendererStats(): RendererStats | undefined {
    return this.#renderer.value?.stats();
  }

  memoryOf(actor: Actor): MemoryParts {
    return this.#renderer.value?.memoryOf(actor) ?? {};
  }

  #conditionsChanged() {
    for (const actor of this.#connected) actor.conditionsChanged();
  }

  #retryBlocked() {
    for (const actor of this.#blocked) this.#due.add(actor);
    this.#blocked.clear();
    this.flush();
  }

  #frame(now: number, inLayout: boolean) {
    const [due, start, framesBefore] = [this.#due, performance.now(), this.frames];
    try {
      this.#phase = 'updating';
      for (const actor of due) actor.update();
      this.#due = new Set();
      this.#phase = 'drawing';
      this.#draw([...due].filter((actor) => actor.plan(now)));
    } finally {
      this.#phase = 'idle';
    }
    for (const actor of due) actor.finish();
    this.evict(due);
    if (this.frames > framesBefore) this.frameTime = performance.now() - start;
    // The page's handlers may change the layout, which a resize observer would report as a loop.
    const deliver = () => due.forEach((actor) => actor.deliver());
    if (inLayout) setTimeout(deliver);
    else deliver();
  }

  #draw(actors: Actor[]) {
    const renderer = this.#renderer.value;
    const jobs: Job[] = [];
    const drawing: Actor[] = [];
    let context: ReturnType<Renderer['start']> | undefined;
    for (const actor of actors) {
      const kind = this.#registry.get(actor.batch);
      if (!renderer || !kind.value) this.#awaitCode(actor, kind);
      else if (actor.wantsMotion && !this.#motion.value && !this.#motion.failure)
        this.#awaitCode(actor, this.#motion);
      else if ((context ??= renderer.start()) !== 'ready') this.#awaitContext(actor, context);
      else {
        const motion = actor.wantsMotion ? this.#motionSupport(renderer) : undefined;
        const own = actor.jobs(kind.value, renderer.maxSide, motion);
        const preparing = own.length > 0 && renderer.prepare(own[own.length - 1]);
        if (preparing) this.#awaitGpu(actor, preparing);
        else {
          drawing.push(actor);
          jobs.push(...own);
        }
      }
    }
    if (!renderer || jobs.length === 0) return;
    renderer.render(jobs, this.settings.memoryBudget);
    this.frames++;
    context = renderer.start();
    if (context !== 'ready') for (const actor of drawing) this.#awaitContext(actor, context);
  }

  #motionSupport({ writesMotion }: Renderer): MotionSupport {
    const { value, failure } = this.#motion;
    if (writesMotion) return value ?? codeFailure('tracks motion', failure?.cause);
    const message =
      "This device can't draw into float textures (EXT_color_buffer_float), so there are no motion vectors and no blur.";
    return new OnedrawError('motion-unsupported', message);
  }

  #awaitCode(actor: Actor, code: Download<unknown>) {
    const failure = this.#renderer.failure ?? code.failure;
    if (failure)
      return actor.blocked(codeFailure(`draws "${actor.batch.name}"`, failure.cause), false);
    this.#renderer.start();
    code.start();
    this.#blocked.add(actor);
    actor.blocked(undefined, true);
  }

  #awaitGpu(actor: Actor, preparing: Promise<void>) {
    actor.blocked(undefined, true);
    void preparing.then(() => this.enqueue(actor, 'requestTask'));
  }

  #awaitContext(actor: Actor, state: keyof typeof CONTEXT_PROBLEMS) {
    const [code, message] = CONTEXT_PROBLEMS[state];
    this.#blocked.add(actor);
    actor.blocked(new OnedrawError(code, message), state === 'lost');
  }
}

/** Raise the version whenever `Stage`, `Actor` or the renderer's contract changes shape. */
const SHARED = Symbol.for('onedraw.stage.v3');

/** The page's one stage, shared by every copy of this package on it. */
export function theStage(): Stage {
  return ((globalThis as { [SHARED]?: Stage })[SHARED] ??= new Stage());
}
