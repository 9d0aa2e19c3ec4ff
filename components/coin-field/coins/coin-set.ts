import type { CoinScene } from '../../../renderer/batches/coins/scene.js';
import { COIN, COIN_CONSTANTS, COIN_STATE } from '../../../shaders/coin-layout.js';
import { OnedrawError } from '../../base/onedraw-error.js';
import { seededRandom } from '../../base/seeded-random.js';
import { CoinStore, MAX_COINS } from './coin-store.js';
import { prepareTraits, type BulkTraits } from './coin-traits.js';
import { SpatialGrid, type Positions } from './spatial-grid.js';

const { PLACED, SCATTERED, POPPING } = COIN_STATE;
const { POP_SECONDS, POP_TICKS } = COIN_CONSTANTS;
const GOLDEN_RATIO = (Math.sqrt(5) - 1) / 2;
/** Untinted, and of the field's size. */
const PLAIN_LOOK = 2 ** COIN.SIZE[1] - 1;
/** A random jump is at least this high, of 255, so that every coin is seen to jump. */
const LOWEST_JUMP = 80;

/** A jumping coin's first word of traits, with a random height, phase and frame. */
function randomMotion(random: () => number, state: number): number {
  const bits = random() * 2 ** 24;
  const height = LOWEST_JUMP + (((bits & 255) * (256 - LOWEST_JUMP)) >> 8);
  return (bits & 0xffff00) | height | (state << COIN.STATE[1]) | (1 << COIN.JUMPS[1]);
}

export const popTicks = (time: number) => (((time * POP_TICKS) % 65536) + 65536) % 65536;

/** A field's coins and what can be done to them. Arguments have been checked. */
export class CoinSet implements Positions {
  readonly store = new CoinStore();
  /** Coins that can be collected. */
  count = 0;
  #area: CoinScene['scatterArea'] = [0, 0, 1, 1];
  /** Built by the first search, and kept up to date from then on. */
  #grid?: SpatialGrid;
  #pops: { time: number; slots: number[] }[] = [];
  #random: () => number;

  constructor(
    readonly scattered: number,
    seed: string,
  ) {
    this.store.reserve(scattered);
    const random = (this.#random = seededRandom(seed));
    const offset = random();
    for (let slot = 0; slot < scattered; slot++) {
      this.store.allocate(randomMotion(random, SCATTERED), PLAIN_LOOK);
      this.#scatter(slot, offset, random());
    }
    this.count = scattered;
  }

  get end(): number {
    return this.store.end;
  }

  /** Where scattered coins lie, in world pixels. */
  set area(area: CoinScene['scatterArea']) {
    if (this.scattered && area.some((value, at) => value !== this.#area[at]))
      this.#grid = undefined;
    this.#area = area;
  }

  isLive(slot: number): boolean {
    return this.store.isLive(slot);
  }

  x(slot: number): number {
    return this.#coordinate(slot, 0);
  }

  y(slot: number): number {
    return this.#coordinate(slot, 1);
  }

  /** Gives the scattered coins that are left what a new set with this seed would have. */
  reseed(seed: string) {
    const { store } = this;
    const random = (this.#random = seededRandom(seed));
    const offset = random();
    for (let slot = 0; slot < this.scattered; slot++) {
      const [motion, jitter] = [randomMotion(random, SCATTERED), random()];
      if (store.get(slot, COIN.STATE) !== SCATTERED) continue;
      this.#scatter(slot, offset, jitter);
      if (!store.get(slot, COIN.OWN_HEIGHT)) store.set(slot, COIN.HEIGHT, motion >> COIN.HEIGHT[1]);
      if (!store.get(slot, COIN.OWN_PHASE)) store.set(slot, COIN.PHASE, motion >> COIN.PHASE[1]);
      if (!store.get(slot, COIN.OWN_FRAME)) store.set(slot, COIN.FRAME, motion >> COIN.FRAME[1]);
    }
    this.#grid = undefined;
  }

  add(positions: ArrayLike<number>, traitSets: BulkTraits[]): Uint32Array {
    const { store } = this;
    const count = positions.length / 2;
    if (this.count + count > MAX_COINS) {
      const message = `${count} more coins would make ${this.count + count}, and a field holds ${MAX_COINS}. Use another field.`;
      throw new OnedrawError('too-large', message);
    }
    const appliers = traitSets.map((traits) => prepareTraits(traits, count));
    store.reserve(count);
    const ids = new Uint32Array(count);
    for (let nth = 0; nth < count; nth++) {
      const slot = store.allocate(randomMotion(this.#random, PLACED), PLAIN_LOOK);
      store.setPosition(slot, positions[nth * 2], positions[nth * 2 + 1]);
      for (const apply of appliers) apply(store, slot, nth);
      if (this.#grid && slot >= this.#grid.capacity) this.#grid = undefined;
      this.#grid?.insert(slot);
      ids[nth] = store.idOf(slot);
    }
    this.count += count;
    return ids;
  }

  move(ids: ArrayLike<number>, positions: ArrayLike<number>): number {
    if (positions.length !== ids.length * 2) {
      throw new OnedrawError(
        'invalid-value',
        `There are ${positions.length / 2} positions for ${ids.length} coins.`,
      );
    }
    // A new grid is cheaper than relinking most of the old one, and suits where the coins now are.
    if (ids.length > this.count / 2) this.#grid = undefined;
    return this.#eachSlot(ids, (slot, nth) => {
      this.#grid?.remove(slot);
      this.store.set(slot, COIN.STATE, PLACED);
      this.store.setPosition(slot, positions[nth * 2], positions[nth * 2 + 1]);
      this.#grid?.insert(slot);
    });
  }

  update(ids: ArrayLike<number>, traits: BulkTraits): number {
    const apply = prepareTraits(traits, ids.length);
    return this.#eachSlot(ids, (slot, nth) => apply(this.store, slot, nth));
  }

  remove(ids: ArrayLike<number>): number {
    return this.#eachSlot(ids, (slot) => {
      this.#takeOut(slot);
      this.store.free(slot);
    });
  }

  /** Takes coins out of play, and leaves each to pop from `liftOf` above its ground point. */
  pop(ids: ArrayLike<number>, time: number, liftOf: (slot: number) => number) {
    const { store } = this;
    const slots: number[] = [];
    this.#eachSlot(ids, (slot) => {
      this.#takeOut(slot);
      store.setPosition(slot, this.x(slot), this.y(slot) - liftOf(slot));
      store.set(slot, COIN.STATE, POPPING);
      store.set(slot, COIN.JUMPS, 0);
      store.set(slot, COIN.POP_START, popTicks(time));
      slots.push(slot);
    });
    this.#pops.push({ time, slots });
  }

  /** Frees the slots of pops that are over, or that the clock has been set back before. */
  sweep(now: number) {
    if (this.#pops.length === 0) return;
    this.#pops = this.#pops.filter(({ time, slots }) => {
      const playing = now - time < POP_SECONDS && now - time > -0.1;
      if (!playing) for (const slot of slots) this.store.free(slot);
      return playing;
    });
  }

  /** Visits every coin whose ground point is in a box, and some others. */
  search(left: number, top: number, right: number, bottom: number, visit: (slot: number) => void) {
    (this.#grid ??= new SpatialGrid(this)).search(left, top, right, bottom, visit);
  }

  /** A golden-ratio lattice, a little shaken. It is even in a box of any shape, and runs back to front. */
  #scatter(slot: number, offset: number, jitter: number) {
    const across = offset + slot * GOLDEN_RATIO + (jitter * 0.45) / Math.sqrt(this.scattered);
    this.store.setPosition(
      slot,
      this.scattered > 1 ? across % 1 : 0.5,
      (slot + 0.5) / this.scattered,
    );
  }

  #coordinate(slot: number, axis: number): number {
    const stored = this.store.floats[slot * 4 + axis];
    if (this.store.get(slot, COIN.STATE) !== SCATTERED) return stored;
    return this.#area[axis] + stored * this.#area[axis + 2];
  }

  #takeOut(slot: number) {
    this.#grid?.remove(slot);
    this.count--;
  }

  /** Skips ids of coins that are gone, and returns how many it visited. */
  #eachSlot(ids: ArrayLike<number>, visit: (slot: number, nth: number) => void): number {
    let visited = 0;
    for (let nth = 0; nth < ids.length; nth++) {
      const slot = this.store.slotOf(ids[nth]);
      if (slot < 0) continue;
      visit(slot, nth);
      visited++;
    }
    return visited;
  }
}
