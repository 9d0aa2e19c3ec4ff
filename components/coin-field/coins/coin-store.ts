import type { CoinRecords } from '../../../renderer/batches/coins/scene.js';
import { COIN, COIN_STATE, COINS_PER_PAGE, type BitField } from '../../../shaders/coin-layout.js';
import { OnedrawError } from '../../base/onedraw-error.js';
import { ChangeLog } from './change-log.js';

export const MAX_COINS = 2_000_000;

/** An id is a slot, plus this for each coin that had the slot before. It fits in 32 bits. */
const SLOTS = 2 ** 22;
/** A slot that has had this many coins is never used again, so no id is either. */
const RETIRED = 2 ** 32 / SLOTS;

function grown<Values extends Uint16Array | Uint32Array>(values: Values, length: number): Values {
  const larger = new (values.constructor as new (length: number) => Values)(length);
  larger.set(values);
  return larger;
}

/** Slots of packed coins. A coin never changes slot, so ids and the drawing order are stable. */
export class CoinStore implements CoinRecords {
  words = new Uint32Array();
  /** The same memory, for positions. */
  floats = new Float32Array();
  pageCounts = new Uint16Array();
  end = 0;
  /** Slots in use, popping coins included. */
  used = 0;
  smallest = Infinity;
  largest = 0;
  metals = 0;
  #generations = new Uint16Array();
  #free: number[] = [];
  readonly #changes = new ChangeLog();
  /** While motion is tracked: the pages that have been edited since the last frame, as they were. */
  #editedPages?: Map<number, Uint32Array>;

  get(slot: number, field: BitField): number {
    return (this.words[slot * 4 + field[0]] >>> field[1]) & ((1 << field[2]) - 1);
  }

  set(slot: number, field: BitField, value: number) {
    if (this.#editedPages) this.#remember(slot, this.#editedPages);
    const at = slot * 4 + field[0];
    const mask = ((1 << field[2]) - 1) << field[1];
    this.words[at] = (this.words[at] & ~mask) | ((value << field[1]) & mask);
    this.#changes.mark(slot);
  }

  setPosition(slot: number, x: number, y: number) {
    if (this.#editedPages) this.#remember(slot, this.#editedPages);
    this.floats[slot * 4] = x;
    this.floats[slot * 4 + 1] = y;
    this.#changes.mark(slot);
  }

  /** Whether a slot has a coin that can still be collected. */
  isLive(slot: number): boolean {
    const state = this.get(slot, COIN.STATE);
    return state === COIN_STATE.PLACED || state === COIN_STATE.SCATTERED;
  }

  idOf(slot: number): number {
    return slot + this.#generations[slot] * SLOTS;
  }

  /** The slot of a live coin, or -1. */
  slotOf(id: number): number {
    const slot = id % SLOTS;
    return slot < this.end && this.idOf(slot) === id && this.isLive(slot) ? slot : -1;
  }

  /** Makes room for `count` more slots in one step. */
  reserve(count: number) {
    const needed = this.end + Math.max(0, count - this.#free.length);
    if (needed <= this.#generations.length) return;
    if (needed > SLOTS) {
      throw new OnedrawError(
        'too-large',
        'This field has used up its ids. Set count to start afresh.',
      );
    }
    const capacity = Math.min(Math.max(needed, Math.ceil(this.#generations.length * 1.5)), SLOTS);
    this.words = grown(this.words, capacity * 4);
    this.floats = new Float32Array(this.words.buffer);
    this.#generations = grown(this.#generations, capacity);
    this.pageCounts = grown(this.pageCounts, Math.ceil(capacity / COINS_PER_PAGE));
  }

  /** Takes a slot for a coin with these last two words. */
  allocate(motion: number, look: number): number {
    let slot;
    do {
      if (this.#free.length === 0) this.reserve(1);
      slot = this.#free.pop() ?? this.end++;
      this.#changes.mark(slot);
    } while (this.#generations[slot] === RETIRED);
    // A new coin has not come from where the slot's last one was.
    if (this.#editedPages)
      this.#remember(slot, this.#editedPages)[(slot % COINS_PER_PAGE) * 4 + 2] = 0;
    this.words[slot * 4 + 2] = motion;
    this.words[slot * 4 + 3] = look;
    this.pageCounts[Math.floor(slot / COINS_PER_PAGE)]++;
    this.used++;
    return slot;
  }

  free(slot: number) {
    this.set(slot, COIN.STATE, COIN_STATE.ABSENT);
    this.#generations[slot]++;
    this.pageCounts[Math.floor(slot / COINS_PER_PAGE)]--;
    this.#free.push(slot);
    if (--this.used > 0) return;
    [this.end, this.#free] = [0, []];
    [this.smallest, this.largest, this.metals] = [Infinity, 0, 0];
  }

  /** The pages edited since the last call, as they were. Notes are kept only while `tracking`. */
  takeEditedPages(tracking: boolean) {
    const pages = this.#editedPages;
    this.#editedPages = tracking ? new Map() : undefined;
    return pages;
  }

  #remember(slot: number, pages: Map<number, Uint32Array>): Uint32Array {
    const page = Math.floor(slot / COINS_PER_PAGE);
    let copy = pages.get(page);
    if (!copy) {
      pages.set(page, (copy = new Uint32Array(COINS_PER_PAGE * 4)));
      copy.set(this.words.subarray(page * copy.length, (page + 1) * copy.length));
    }
    return copy;
  }

  takeChanges(visit: (start: number, end: number) => void) {
    this.#changes.take((start, end) => {
      if (start < this.end) visit(start, Math.min(end, this.end));
    });
  }
}
