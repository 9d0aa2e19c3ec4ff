import type { Progress } from './shared-loads.js';

/** One measure of progress for a file and those that it refers to. */
export class ProgressTally {
  #loaded = 0;
  #files = 0;
  #finished = false;

  constructor(readonly report: Progress) {}

  /** Counts one more file. Any file may name another, so with several the total is unknown. */
  next(): Progress {
    let counted = 0;
    this.#files++;
    return (loaded, total) => {
      this.#loaded += loaded - counted;
      counted = loaded;
      if (this.#finished) return;
      if (this.#files > 1) this.report(this.#loaded, 0);
      else if (loaded !== total) this.report(loaded, total);
    };
  }

  /** Only now is it certain that nothing else is to come. */
  finish() {
    this.#finished = true;
    if (this.#loaded > 0) this.report(this.#loaded, this.#loaded);
  }
}
