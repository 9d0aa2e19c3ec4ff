import { ContextKeeper, type ContextState } from './context-keeper.js';
import type { Job, MemoryParts, RendererStats } from './contract.js';
import { Device, IDLE_DELAY, type LateCode } from './device.js';

/** The page's renderer. It opens its context when first asked to draw. */
export class Renderer {
  #keeper?: ContextKeeper;
  #device?: Device;
  readonly #code: LateCode = {};
  #idleTimer?: ReturnType<typeof setTimeout>;

  /** @param onContextChange Called after a loss, and after each attempt at recovery. */
  constructor(readonly onContextChange: () => void) {}

  start(): ContextState {
    this.#keeper ??= new ContextKeeper(() => {
      this.#device?.destroy();
      this.#device = undefined;
      this.onContextChange();
    });
    const { gl } = this.#keeper;
    try {
      if (gl) this.#device ??= new Device(gl, this.#code);
    } catch (error) {
      if (this.#keeper.gl) throw error;
    }
    return this.#keeper.state;
  }

  /** The longest side that a job may have. Known once `start()` has said "ready". */
  get maxSide(): number {
    return this.#device?.maxSide ?? Infinity;
  }

  /** Whether the device can write motion vectors. Known once `start()` has said "ready". */
  get writesMotion(): boolean {
    return !!this.#device?.hasFloatTargets;
  }

  /** No job may have `motion` until this has resolved. */
  async loadMotion() {
    this.#code.MotionSurface = (await import('./motion/motion-surface.js')).MotionSurface;
  }

  /** A promise, if the job has to wait for the GPU and then be offered again. */
  prepare(job: Job): Promise<void> | undefined {
    return this.#device?.prepare(job);
  }

  render(jobs: readonly Job[], maxSurfaceBytes: number) {
    this.#device?.render(jobs, maxSurfaceBytes);
    clearTimeout(this.#idleTimer);
    this.#idleTimer = setTimeout(() => this.#device?.trim(), IDLE_DELAY);
  }

  release(owner: object) {
    this.#device?.release(owner);
  }

  memoryOf(owner: object): MemoryParts {
    return this.#device?.memoryOf(owner) ?? {};
  }

  stats(): RendererStats | undefined {
    return this.#device?.meter.report();
  }
}
