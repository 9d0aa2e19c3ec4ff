/** An element's own time, in seconds. It is read from the page's clock, so frame rate plays no part. */
export class Clock {
  #seconds = 0;
  /** When `#seconds` was true, if the clock is running. */
  #since?: number;
  #rate = 1;

  get running(): boolean {
    return this.#since !== undefined;
  }

  set running(running: boolean) {
    if (running === this.running) return;
    const now = performance.now();
    this.#seconds = this.at(now);
    this.#since = running ? now : undefined;
  }

  /** Its seconds to one of the page's. */
  get rate(): number {
    return this.#rate;
  }

  set rate(rate: number) {
    this.seek(this.at(performance.now()));
    this.#rate = rate;
  }

  at(now: number): number {
    return this.#seconds + (Math.max(0, now - (this.#since ?? now)) / 1000) * this.#rate;
  }

  seek(seconds: number) {
    this.#seconds = seconds;
    if (this.running) this.#since = performance.now();
  }
}
