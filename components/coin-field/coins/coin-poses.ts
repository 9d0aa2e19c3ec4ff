import type { CoinScene } from '../../../renderer/batches/coins/scene.js';
import { COIN, type BitField } from '../../../shaders/coin-layout.js';
import { COIN_FLIPBOOKS } from '../look/coin-art.js';
import type { CoinSet } from './coin-set.js';
import { decodeSize } from './coin-traits.js';

/** Where coins are at one moment: the same sums as coin.vert, for hit tests. */
export class CoinPoses {
  constructor(
    readonly coins: CoinSet,
    readonly scene: CoinScene,
  ) {}

  size(slot: number): number {
    const code = this.coins.store.get(slot, COIN.SIZE);
    return code ? decodeSize(code) : this.scene.coinSize;
  }

  /** How far above its ground point a coin's foot is. */
  lift(slot: number): number {
    const { jumpPhase, jumpHeight, variation } = this.scene;
    const part = (field: BitField) => this.coins.store.get(slot, field);
    const t =
      (jumpPhase + (part(COIN.PHASE) / 256) * Math.max(variation, part(COIN.OWN_PHASE))) % 1;
    const height = 1 + (part(COIN.HEIGHT) / 255 - 1) * Math.max(variation, part(COIN.OWN_HEIGHT));
    return 4 * t * (1 - t) * height * part(COIN.JUMPS) * jumpHeight;
  }

  /** The slot of the frontmost coin within `slop` of a point, or -1. */
  hit(x: number, y: number, slop = 0): number {
    const { coins, scene } = this;
    const largest = Math.max(scene.coinSize, coins.store.largest);
    const reach = largest / 2 + slop;
    // The built-in coin is round, and a sprite may fill its square.
    const distance = scene.flipbooks[0] === COIN_FLIPBOOKS[0] ? Math.hypot : Math.max;
    let front = -1;
    coins.search(x - reach, y - slop, x + reach, y + largest + scene.jumpHeight + slop, (slot) => {
      if (slot < front) return;
      const radius = this.size(slot) / 2;
      const centreY = coins.y(slot) - this.lift(slot) - radius;
      if (distance(Math.abs(coins.x(slot) - x), Math.abs(centreY - y)) <= radius + slop)
        front = slot;
    });
    return front;
  }
}
