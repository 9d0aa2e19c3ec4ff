/** How long a detached element keeps its picture, so that moving it is free. In milliseconds. */
const GRACE = 500;

export interface Holder {
  /** Drops the picture, and whatever the GPU holds for it. */
  release(): void;
  /** The element has stayed off the page. */
  expire(): void;
}

/** Accounts for the pictures on the page, and takes them back from elements that have left it. */
export class PictureLedger {
  bytes = 0;
  /** Longest gone first. */
  readonly #farOff = new Set<Holder>();
  readonly #detachedAt = new Map<Holder, number>();
  #sweeping = false;

  setFarOff(holder: Holder, farOff: boolean) {
    this.#farOff[farOff ? 'add' : 'delete'](holder);
  }

  attach(holder: Holder) {
    this.#detachedAt.delete(holder);
  }

  detach(holder: Holder) {
    this.#farOff.delete(holder);
    this.#detachedAt.delete(holder);
    this.#detachedAt.set(holder, performance.now());
    this.#sweepLater();
  }

  /** Releases far-off pictures until the total is within the budget. */
  evict(budget: number, spared?: Set<unknown>) {
    for (const holder of this.#farOff) {
      if (this.bytes <= budget) return;
      if (spared?.has(holder)) continue;
      this.#farOff.delete(holder);
      holder.release();
    }
  }

  #sweepLater() {
    if (this.#sweeping) return;
    this.#sweeping = true;
    setTimeout(() => {
      this.#sweeping = false;
      const cutoff = performance.now() - GRACE + 1;
      for (const [holder, since] of this.#detachedAt) {
        if (since > cutoff) return this.#sweepLater();
        this.#detachedAt.delete(holder);
        holder.expire();
      }
    }, GRACE);
  }
}
