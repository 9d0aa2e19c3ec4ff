import type { JobMotion } from '../../../renderer/contract.js';
import { OnedrawError } from '../onedraw-error.js';
import type { MotionFrame, MotionHistory, Mover } from './motion-history.js';
import type { MotionOptions, MotionVectors } from './motion-options.js';

/** The history's class, or why there can be no motion. */
export type MotionSupport = typeof MotionHistory | OnedrawError;

/** Stands between an element and its history, whose code is fetched only if the device can use it. */
export class MotionTracker {
  problem?: OnedrawError;
  #history?: MotionHistory;
  readonly #readers = new Set<{ vectors?: MotionVectors }>();

  constructor(readonly element: Mover & { report(problem: OnedrawError): void }) {}

  giveUp(problem: OnedrawError) {
    if (!this.problem) this.element.report((this.problem = problem));
  }

  reset() {
    this.#history?.reset();
  }

  /** The vectors of the frame that `drawn` waits for. */
  async read(drawn: () => Promise<void>): Promise<MotionVectors> {
    const reader: { vectors?: MotionVectors } = {};
    this.#readers.add(reader);
    this.element.repaint();
    await drawn().finally(() => this.#readers.delete(reader));
    if (reader.vectors) return reader.vectors;
    const message =
      'readMotionVectors: the element has no picture. It needs content, a size and a place on the page.';
    throw this.problem ?? new OnedrawError('not-loaded', message);
  }

  next(frame: MotionFrame, options: MotionOptions, History?: MotionSupport): JobMotion | undefined {
    if (typeof History !== 'function') {
      if (History) this.giveUp(History);
      return undefined;
    }
    const take = (vectors: MotionVectors) =>
      this.#readers.forEach((reader) => (reader.vectors = vectors));
    this.#history ??= new History(this.element);
    return this.#history.next(frame, options, this.#readers.size ? take : undefined);
  }
}
