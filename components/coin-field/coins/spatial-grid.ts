export interface Positions {
  /** One past the last slot. */
  readonly end: number;
  isLive(slot: number): boolean;
  x(slot: number): number;
  y(slot: number): number;
}

const SAMPLES = 256;

/** The width that the middle of the coins cover along an axis. A few strays don't affect it. */
function spread(positions: Positions, axis: 'x' | 'y'): number {
  const values = [];
  const step = Math.max(1, positions.end / SAMPLES);
  for (let sample = 0; sample * step < positions.end; sample++) {
    // The offset keeps the samples from falling in step with coins that were added in rows.
    const slot = Math.floor((sample + ((sample * 0.618034) % 1)) * step);
    if (slot < positions.end && positions.isLive(slot)) values.push(positions[axis](slot));
  }
  values.sort((a, b) => a - b);
  return (
    (values[Math.floor(values.length * 0.9)] - values[Math.floor(values.length * 0.1)]) * 1.25 || 0
  );
}

/** A grid that wraps round at its edges, with a linked list of slots in each cell. */
export class SpatialGrid {
  readonly #side: number;
  readonly #scaleX: number;
  readonly #scaleY: number;
  /** Links are slots plus one, so that a new array means "none". */
  readonly #first: Int32Array;
  readonly #next: Int32Array;
  readonly #previous: Int32Array;

  constructor(readonly positions: Positions) {
    const capacity = positions.end * 2 + 16;
    this.#side = 2 ** Math.ceil(Math.log2(Math.sqrt(capacity / 8)));
    this.#scaleX = this.#side / Math.max(spread(positions, 'x'), this.#side / 8);
    this.#scaleY = this.#side / Math.max(spread(positions, 'y'), this.#side / 8);
    this.#first = new Int32Array(this.#side ** 2);
    this.#next = new Int32Array(capacity);
    this.#previous = new Int32Array(capacity);
    for (let slot = 0; slot < positions.end; slot++) if (positions.isLive(slot)) this.insert(slot);
  }

  /** Slots from here up need a new grid. */
  get capacity(): number {
    return this.#next.length;
  }

  insert(slot: number) {
    const cell = this.#cellOf(slot);
    const second = (this.#next[slot] = this.#first[cell]);
    if (second) this.#previous[second - 1] = slot + 1;
    this.#previous[slot] = 0;
    this.#first[cell] = slot + 1;
  }

  /** Call this before the coin's position changes. */
  remove(slot: number) {
    const [previous, next] = [this.#previous[slot], this.#next[slot]];
    if (previous) this.#next[previous - 1] = next;
    else this.#first[this.#cellOf(slot)] = next;
    if (next) this.#previous[next - 1] = previous;
  }

  /** Visits, once each, all the slots in a box and some outside it. */
  search(left: number, top: number, right: number, bottom: number, visit: (slot: number) => void) {
    const [column, row] = [Math.floor(left * this.#scaleX), Math.floor(top * this.#scaleY)];
    const columns = Math.min(Math.floor(right * this.#scaleX) - column + 1, this.#side);
    const rows = Math.min(Math.floor(bottom * this.#scaleY) - row + 1, this.#side);
    for (let down = 0; down < rows; down++) {
      for (let across = 0; across < columns; across++) {
        const cell = this.#cell((column | 0) + across, (row | 0) + down);
        for (let link = this.#first[cell]; link; link = this.#next[link - 1]) visit(link - 1);
      }
    }
  }

  #cell(column: number, row: number): number {
    return (row & (this.#side - 1)) * this.#side + (column & (this.#side - 1));
  }

  #cellOf(slot: number): number {
    const { positions } = this;
    return this.#cell(
      Math.floor(positions.x(slot) * this.#scaleX),
      Math.floor(positions.y(slot) * this.#scaleY),
    );
  }
}
