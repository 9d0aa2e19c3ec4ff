import type { JobMotion } from '../../../renderer/contract.js';
import { OnedrawError } from '../onedraw-error.js';
import type { MotionFrame, MotionHistory, Mover } from './motion-history.js';
import type { MotionOptions, MotionVectors } from './motion-options.js';

/** Stands between an element and its history, whose code is fetched only if the device can use it. */
export class MotionTracker {
  #history?: MotionHistory;
  #unsupported?: OnedrawError;
  readonly #readers = new Set<{ vectors?: MotionVectors }>();

  constructor(readonly element: Mover & { report(problem: OnedrawError): void }) {}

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
    throw this.#unsupported ?? new OnedrawError('not-loaded', message);
  }

  next(
    frame: MotionFrame,
    options: MotionOptions,
    History?: typeof MotionHistory,
  ): JobMotion | undefined {
    if (History) {
      const take = (vectors: MotionVectors) =>
        this.#readers.forEach((reader) => (reader.vectors = vectors));
      return (this.#history ??= new History(this.element)).next(
        frame,
        options,
        this.#readers.size ? take : undefined,
      );
    }
    if (!this.#unsupported) {
      const message =
        "This device can't draw into float textures (EXT_color_buffer_float), so there are no motion vectors and no blur.";
      this.element.report((this.#unsupported = new OnedrawError('motion-unsupported', message)));
    }
    return undefined;
  }
}
