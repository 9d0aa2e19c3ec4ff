import { COINS_PER_PAGE } from '../../../shaders/coin-layout.js';

/** Past this many runs in a page, one upload of their whole span is cheaper than one each. */
const MAX_RUNS = 128;

/** Which slots have changed since the GPU last saw them. */
export class ChangeLog {
  readonly #pages = new Map<number, Uint8Array>();
  #lastPage = -1;
  #lastMarks = new Uint8Array();

  mark(slot: number) {
    const page = Math.floor(slot / COINS_PER_PAGE);
    if (page !== this.#lastPage) {
      this.#lastPage = page;
      this.#lastMarks = (this.#pages.get(page) ??
        new Uint8Array(COINS_PER_PAGE)) as Uint8Array<ArrayBuffer>;
      this.#pages.set(page, this.#lastMarks);
    }
    this.#lastMarks[slot % COINS_PER_PAGE] = 1;
  }

  take(visit: (start: number, end: number) => void) {
    for (const [page, marks] of this.#pages) {
      let runs: number[] = [];
      for (let start = marks.indexOf(1); start >= 0 && runs.length <= MAX_RUNS * 2;) {
        const end = marks.indexOf(0, start);
        runs.push(start, end < 0 ? COINS_PER_PAGE : end);
        start = end < 0 ? -1 : marks.indexOf(1, end);
      }
      if (runs.length > MAX_RUNS * 2) runs = [runs[0], marks.lastIndexOf(1) + 1];
      const first = page * COINS_PER_PAGE;
      for (let at = 0; at < runs.length; at += 2) visit(first + runs[at], first + runs[at + 1]);
    }
    this.#pages.clear();
    this.#lastPage = -1;
  }
}
