import type { Gpu } from '../contract.js';
import { SharedResources } from '../shared-resources.js';
import { DeltaStore } from './delta-store.js';
import type { ShapeSet } from './shape-set.js';

/** One store for elements that are drawn together whatever their sets. It is rebuilt when a set goes. */
export class DeltaPool {
  store: DeltaStore;
  readonly #live = new Set<ShapeSet>();
  #stale = false;
  readonly #users = new SharedResources((set: ShapeSet) => {
    this.#live.add(set);
    return { destroy: () => (this.#stale = this.#live.delete(set)) };
  });

  constructor(readonly gpu: Gpu) {
    this.store = new DeltaStore(gpu);
  }

  /** Says which set each element has now, if any, and uploads the shapes that they keep. */
  update(elements: Iterable<readonly [owner: object, set: ShapeSet | undefined]>) {
    for (const [owner, set] of elements) {
      if (set) this.#users.use(owner, set);
      else this.#users.release(owner);
    }
    if (this.#stale) {
      this.store.destroy();
      [this.store, this.#stale] = [new DeltaStore(this.gpu), false];
    }
    for (const set of this.#live) this.store.preload(set);
    this.store.commit();
  }
}
