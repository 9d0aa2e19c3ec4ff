import { css, ReactiveElement, type CSSResultGroup, type PropertyValues } from 'lit';
import { property } from 'lit/decorators/property.js';
import type { MemoryParts } from '../../renderer/contract.js';
import { readChoice, readNumber, toBoolean, verbatim } from './attribute-values.js';
import type { BlobOptions } from './blob-request.js';
import { Clock } from './clock.js';
import type { Size } from './content-box.js';
import { progressEvent } from './events.js';
import type { Movement } from './motion/motion-decision.js';
import {
  modeOf,
  readMotionChoice,
  type MotionChoices,
  type MotionMode,
  type MotionOptions,
  type MotionVectors,
} from './motion/motion-options.js';
import { Needs, type OnDemand } from './on-demand.js';
import { OnedrawError } from './onedraw-error.js';
import { Presenter } from './presenter.js';
import { styledRoot } from './shadow-styles.js';
import type { BatchDefinition } from './stage/batch-registry.js';

const TIME_RANGE = { min: -1e12, max: 1e12 };

/** The moment and the size, in CSS pixels, that a picture is wanted for. */
export interface Moment extends Size {
  time: number;
}

/**
 * The base of every element: it behaves like an image, and is drawn by a batch.
 *
 * @slot fallback - Shown only while there is no picture.
 * @event {Event} load - New content is on the page.
 * @event {ProgressEvent} progress - Part of what the picture needs has arrived.
 * @event {OnedrawErrorEvent} error - Something is wrong. Has `code`, `message` and `fatal`.
 */
export abstract class OnedrawElement<Data = unknown> extends ReactiveElement {
  // Size containment gives the element a natural size, as an image has, and no stacking context.
  static override styles: CSSResultGroup = css`
    :host {
      display: inline-block;
      contain: size;
      width: fit-content;
      min-width: 0;
      min-height: 0;
      flex-shrink: 0;
    }
    :host([hidden]) {
      display: none;
    }
    canvas,
    svg {
      display: block;
      width: 100%;
      height: 100%;
      border-radius: inherit;
    }
    /* Its text mustn't give the element a baseline, or the line would shift when the picture came. */
    slot[name='fallback'] {
      display: block;
      contain: layout;
      height: 100%;
    }
  `;

  /** The accessible name. It is derived when absent; an empty one marks a decoration. */
  @property() alt?: string | null;

  /** `lazy` draws near the viewport and for printing; `eager` draws wherever the element is. */
  @property({ useDefault: true }) loading: 'lazy' | 'eager' = 'lazy';

  /** Stops the element's clock. */
  @property({ type: Boolean, converter: verbatim })
  set paused(paused: boolean) {
    this.#paused = toBoolean(paused);
    this.#syncClock();
  }
  get paused(): boolean {
    return this.#paused;
  }

  /** Keeps the clock running for people who ask for reduced motion. */
  @property({ type: Boolean, converter: verbatim, attribute: 'always-animate' })
  set alwaysAnimate(always: boolean) {
    this.#alwaysAnimate = toBoolean(always);
    this.#syncClock();
  }
  get alwaysAnimate(): boolean {
    return this.#alwaysAnimate;
  }

  /** The element's clock, in seconds. The picture is a function of state and this time. */
  @property({ attribute: 'current-time' })
  set currentTime(seconds: number) {
    this.attempt(() => {
      const time = readNumber('current-time', seconds, TIME_RANGE, 0);
      if (this.moving && this.tracksMotion) this.resetMotion();
      this.#clock.seek(time);
      this.sought?.(time);
      if (this.animated) this.redraw();
    });
  }
  get currentTime(): number {
    return this.#clock.at(performance.now());
  }

  /** Which motion is written: `off`, `camera`, `auto`, `always` or `zero`. */
  @property({ attribute: 'motion-vectors' })
  set motionVectors(mode: MotionMode) {
    this.#chooseMotion('mode', mode);
  }
  get motionVectors(): MotionMode {
    return this.#motion ? modeOf(this.#motion) : 'off';
  }

  /** The share of a frame for which the shutter is open, from 0 to 1. Alone, it implies `always`. */
  @property({ attribute: 'motion-blur' })
  set motionBlur(shutter: number) {
    this.#chooseMotion('shutter', shutter);
  }
  get motionBlur(): number {
    return this.#motion?.shutter ?? 0;
  }

  /** `motion` shows the vectors in place of the picture. Alone, it implies `always`. */
  @property({ attribute: 'debug-view' })
  set debugView(view: 'motion' | 'none') {
    this.#chooseMotion('debug', view);
  }
  get debugView(): 'motion' | 'none' {
    return this.#motion?.debug ?? 'none';
  }

  /** Which batch draws this element. */
  protected abstract readonly batch: BatchDefinition<Data>;
  /** The size that the element's styles give it by default, in CSS pixels. */
  protected abstract readonly defaultSize: Size;
  /** Whether the picture can change with time. Call `requestUpdate()` after changing it. */
  protected animated = false;

  readonly #internals = this.attachInternals();
  readonly #clock = new Clock();
  #started?: Presenter;
  #paused = false;
  #alwaysAnimate = false;
  #eager = false;
  #exposedAs?: string;
  #reported?: Set<string>;
  #motion?: MotionChoices;
  #needs?: Needs;
  #watchedAsAnimated = false;

  /** Resolves once the latest state is on the page. Asking draws it, even off screen. */
  get drawComplete(): Promise<void> {
    return this.#presenter.drawComplete;
  }

  /** The latest state as an image file, drawn afresh at the size asked for. */
  async toBlob(options: BlobOptions = {}): Promise<Blob> {
    return this.#presenter.toBlob(options);
  }

  /** How far each pixel's content moved in the latest frame. */
  async readMotionVectors(): Promise<MotionVectors> {
    if (this.tracksMotion) return this.#presenter.tracker.read(() => this.drawComplete);
    const message =
      'readMotionVectors: motion-vectors is off. Set it to camera, auto or always first.';
    throw new OnedrawError('invalid-value', message);
  }

  /** Makes the next frame a cut, with no motion from the last one. */
  resetMotion() {
    if (!this.tracksMotion) return;
    this.#presenter.tracker.reset();
    this.#presenter.repaint();
  }

  /** What moved between two snapshots. It is asked once for each new frame, while `tracksMotion`. */
  protected movement?(now: Data, before: Data): Movement<Data> | undefined;

  protected get tracksMotion(): boolean {
    return this.motionVectors !== 'off';
  }

  /** Code that a snapshot needs; or nothing until it has arrived, when the element is redrawn. */
  protected need<Code>(part: OnDemand<Code>): Code | undefined {
    return part.code ?? (this.#needs ??= new Needs(() => this.redraw())).ask(part);
  }

  /** The same for code that only motion needs. `null` means that there will be no motion. */
  protected needForMotion<Code>(part: OnDemand<Code>): Code | null | undefined {
    const { tracker } = this.#presenter;
    try {
      return tracker.problem ? null : this.need(part);
    } catch (problem) {
      tracker.giveUp(problem as OnedrawError);
      return null;
    }
  }

  /** A copy that answers a `toBlob()` which has to wait, so that later changes don't show in it. */
  protected twin?(): OnedrawElement | undefined;

  /** The plain data that the batch draws, `undefined` while it is loading, or `null` for none. */
  protected abstract snapshot(moment: Moment, now: number): Data | null | undefined;

  /** The accessible name when there is no `alt`. */
  protected abstract describe(): string;

  /** Runs before each frame that concerns this element, when styles can be read cheaply. */
  protected inspect?(): void;

  /** `currentTime` has been set. */
  protected sought?(seconds: number): void;

  /** The element has stayed off the page, and nothing is waiting for it: downloads can stop. */
  protected abandoned?(): void;

  /** An SVG element to show where WebGL2 is missing. */
  protected substitute?(data: Data): Element;

  /** Whether the picture changes from one frame to the next. */
  protected get moving(): boolean {
    return this.animated && this.#clock.running;
  }

  /** Whether what `snapshot()` gives is a stand-in, which `load` and `drawComplete` look past. */
  protected get incomplete(): boolean {
    return false;
  }

  /** Whether the element has controls inside it, which an image can't have. */
  protected get interactive(): boolean {
    return false;
  }

  /** What `:state()` matches. */
  protected get states(): CustomStateSet {
    return this.#internals.states;
  }

  protected get motionReduced(): boolean {
    return !this.#alwaysAnimate && this.#presenter.watcher.reducedMotion;
  }

  /** The shadow root, even before the element is first connected. */
  protected get root(): ShadowRoot {
    return ((this as { renderRoot: Node }).renderRoot ??= this.createRenderRoot()) as ShadowRoot;
  }

  /** The element's size in CSS pixels now; where it has none, its last or its default. */
  protected measure(): Size {
    return this.#presenter.currentSize();
  }

  /** Says that the picture is out of date. With `newContent`, a `load` event follows the redraw. */
  protected redraw({ newContent = false } = {}) {
    this.#started?.invalidate(newContent);
    this.#started?.check();
  }

  /** Fires `error`. A fatal one removes the picture until there is new content. */
  protected report(error: OnedrawError, { fatal = false } = {}) {
    if (fatal) this.#presenter.fail(error, false);
    else this.#presenter.outcome.report(error, false);
    this.#presenter.check();
  }

  /** For a problem that is met again at every frame. */
  protected reportOnce(error: OnedrawError) {
    if (this.#reported?.has(error.message)) return;
    (this.#reported ??= new Set()).add(error.message);
    this.report(error);
  }

  /** Lets `reportOnce()` repeat itself, as for new content. */
  protected forgetReports() {
    this.#reported = undefined;
  }

  /** What the element's batch holds on the GPU for it. */
  protected memoryParts(): MemoryParts {
    return this.#presenter.stage.memoryOf(this.#presenter);
  }

  /** Takes back the `load` event that `redraw()` has promised. */
  protected withdrawLoad() {
    this.#presenter.withdrawLoad();
  }

  /** Runs a step that may refuse a value, and reports the refusal instead of throwing it. */
  protected attempt(step: () => unknown) {
    try {
      step();
    } catch (error) {
      if (!(error instanceof OnedrawError)) throw error;
      this.report(error);
    }
  }

  /** Attempts a step that changes the picture, and redraws. */
  protected attemptChange(step: () => unknown) {
    this.attempt(step);
    this.redraw();
  }

  /** Fires an event now or, in the middle of a frame, as soon as that is over. */
  protected announce(event: Event) {
    if (this.#presenter.stage.busy) this.#presenter.outcome.announce(event);
    else this.dispatchEvent(event);
  }

  /** Fires `progress`. `total` is 0 if it is unknown. */
  protected reportProgress(loaded: number, total: number) {
    this.#presenter.hasOwnProgress = true;
    this.dispatchEvent(progressEvent(loaded, total));
  }

  override connectedCallback() {
    super.connectedCallback();
    this.#presenter.connect();
    // Properties set before the upgrade are replayed here. Any later, they would undo newer writes.
    if (!this.hasUpdated) this.performUpdate();
    this.#syncClock();
  }

  override disconnectedCallback() {
    super.disconnectedCallback();
    this.#presenter.disconnect();
  }

  adoptedCallback() {
    if (this.renderRoot) styledRoot(this);
  }

  protected override createRenderRoot() {
    return styledRoot(this);
  }

  override requestUpdate(...change: Parameters<ReactiveElement['requestUpdate']>) {
    super.requestUpdate(...change);
    // Lit's constructor calls this before the private fields exist.
    if (#started in this && this.isUpdatePending) this.#started?.check();
  }

  protected override update(changed: PropertyValues) {
    super.update(changed);
    if (changed.has('paused') && this.animated) this.redraw();
    if (!changed.has('loading') && this.animated === this.#watchedAsAnimated) return;
    this.#watchedAsAnimated = this.animated;
    this.#eager = false;
    this.attempt(() => {
      this.#eager = readChoice('loading', this.loading, ['lazy', 'eager'], 'lazy') === 'eager';
    });
    this.#presenter.watch();
  }

  /** Made on first use, since a subclass's fields don't exist yet in this class's constructor. */
  get #presenter(): Presenter {
    return (this.#started ??= new Presenter({
      element: this,
      root: this.root,
      batch: this.batch,
      defaultSize: this.defaultSize,
      animated: () => this.animated,
      motion: () => this.#motionOptions(),
      movement: (now, before) => this.movement?.(now as Data, before as Data),
      eager: () => this.#eager,
      moving: () => this.moving,
      incomplete: () => this.incomplete,
      update: () => {
        this.#syncClock();
        this.performUpdate();
      },
      inspect: () => {
        this.inspect?.();
        this.#syncLabel();
      },
      snapshot: (now, size) => {
        const data = this.snapshot({ time: this.#clock.at(now), ...size }, now);
        this.#needs?.forgetFailures();
        return data;
      },
      twin: () => this.twin?.(),
      substitute: (data) => this.substitute?.(data as Data),
      abandon: () => this.abandoned?.(),
      disconnect: () => this.disconnectedCallback(),
    }));
  }

  #chooseMotion(key: keyof MotionChoices, given: unknown) {
    this.attempt(() => {
      const before = this.tracksMotion;
      this.#motion = { ...this.#motion, ...readMotionChoice(key, given) };
      if (before !== this.tracksMotion) {
        this.#started?.tracker.reset();
        this.#started?.watch();
      }
      this.#started?.repaint();
    });
  }

  #motionOptions(): MotionOptions | undefined {
    const mode = this.motionVectors;
    if (mode === 'off') return undefined;
    return {
      mode,
      shutter: this.motionReduced ? 0 : this.motionBlur,
      debug: this.debugView === 'motion',
    };
  }

  #syncClock() {
    if (this.#started) this.#clock.running = !this.#paused && !this.motionReduced;
  }

  #syncLabel() {
    const label = String(this.alt ?? this.describe()).trim();
    const role = this.interactive ? 'group' : label ? 'img' : 'none';
    if (role + label === this.#exposedAs) return;
    this.#exposedAs = role + label;
    this.#internals.role = role;
    this.#internals.ariaLabel = label || null;
  }
}
