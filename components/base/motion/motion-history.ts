import type { JobMotion } from '../../../renderer/contract.js';
import { sameSize, type Size } from '../content-box.js';
import { decideMotion, factsOf, type Movement } from './motion-decision.js';
import type { MotionOptions, MotionVectors } from './motion-options.js';

/** How long a picture keeps its blur with no new frame, in milliseconds. Slow loops don't flicker. */
const SETTLE_DELAY = 100;

export interface Mover {
  movement(now: unknown, before: unknown): Movement<unknown> | undefined;
  /** Has the same state drawn again. */
  repaint(): void;
}

export interface MotionFrame {
  data: unknown;
  /** In CSS pixels, and in those of the picture. */
  size: Size;
  pixels: Size;
  /** Whether the state has moved on since the last frame, which is otherwise being drawn again. */
  advanced: boolean;
  /** Frames of different visits to the page have nothing to do with each other. */
  visit: number;
}

/** One element's last frame, and how it differed from the one before. */
export class MotionHistory {
  #last?: MotionFrame;
  #movement?: Movement<unknown>;
  #settled = false;
  /** Whether the picture on the page is blurred. */
  #streaked = false;
  #settleTimer?: ReturnType<typeof setTimeout>;

  constructor(readonly mover: Mover) {}

  reset() {
    clearTimeout(this.#settleTimer);
    this.#last = this.#movement = undefined;
    if (this.#streaked) this.mover.repaint();
    this.#streaked = false;
  }

  next(
    frame: MotionFrame,
    options: MotionOptions,
    take?: (vectors: MotionVectors) => void,
  ): JobMotion {
    const { data, size, pixels } = frame;
    const last = this.#last;
    const follows =
      last?.visit === frame.visit && sameSize(last.size, size) && sameSize(last.pixels, pixels);
    this.#last = frame;
    if (frame.advanced || !follows) {
      // Asked either way, since that is when an element starts to note its edits afresh.
      const movement = this.mover.movement(data, follows ? last.data : data);
      this.#movement = follows ? movement : undefined;
      this.#settled = false;
      clearTimeout(this.#settleTimer);
      this.#settleTimer = undefined;
    }

    const movement = this.#movement;
    const extent = movement ? decideMotion({ ...factsOf(options.mode), ...movement }) : 'zero';
    const shutter = extent === 'zero' || this.#settled ? 0 : options.shutter;
    return {
      previous: extent === 'zero' ? data : movement?.rewound(extent),
      filtered: options.shutter > 0 || options.debug,
      shutter,
      debug: options.debug,
      takeVectors:
        take &&
        ((data) => {
          const scale = [size.width / pixels.width, size.height / pixels.height];
          for (let at = 0; at < data.length; at++) data[at] *= scale[at & 1];
          take({ ...pixels, data });
        }),
      drawn: () => {
        this.#streaked = shutter > 0 && !options.debug;
        this.#settleTimer ??= setTimeout(() => {
          this.#settled = true;
          if (this.#streaked) this.mover.repaint();
        }, SETTLE_DELAY);
      },
    };
  }
}
