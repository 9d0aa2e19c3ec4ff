/** How long loading may hold the main thread before it gives way, in milliseconds. */
const SLICE = 16;
/** Few enough items that any loop of ours gets through them in a few milliseconds. */
const CHUNK = 3 * 2 ** 13;

/** Shared, since loads that run together would otherwise add up to one long task. */
let sliceEnd = 0;

/** Unlike a timer, a message is neither delayed by nesting nor slowed in a hidden tab. */
function nextTask() {
  const { port1, port2 } = new MessageChannel();
  port2.postMessage(null);
  return new Promise((resolve) => (port1.onmessage = resolve)).then(() => port1.close());
}

/** Spreads long work over short tasks, and ends it when its signal is aborted. */
export class Pacer {
  constructor(readonly signal: AbortSignal) {}

  async breathe() {
    if (performance.now() > sliceEnd) {
      await nextTask();
      sliceEnd = performance.now() + SLICE;
    }
    this.signal.throwIfAborted();
  }

  /** Covers 0 to `count` in ranges. Each starts at a multiple of 3 and of 4,096. */
  async each(count: number, visit: (start: number, end: number) => unknown) {
    for (let start = 0; start < count; start += CHUNK) {
      await this.breathe();
      await visit(start, Math.min(start + CHUNK, count));
    }
  }
}
