import type { Gpu } from '../contract.js';
import { FrameTable } from '../frame-table.js';
import { SharedResources } from '../shared-resources.js';
import { DeltaStore } from './delta-store.js';
import type { ShapeSet } from './shape-set.js';

/** The base of what draws elements together whatever their sets of shapes. */
export abstract class ShapePainter {
  protected readonly table: FrameTable;
  /** One store for all the sets. It is rebuilt when one goes. */
  protected deltas: DeltaStore;
  readonly #live = new Set<ShapeSet>();
  #stale = false;
  readonly #users = new SharedResources((set: ShapeSet) => {
    this.#live.add(set);
    return { destroy: () => (this.#stale = this.#live.delete(set)) };
  });

  constructor(readonly gpu: Gpu) {
    this.table = new FrameTable(gpu);
    this.deltas = new DeltaStore(gpu);
  }

  get resources() {
    return { blendshapes: [this.deltas.texture], poses: [this.table.texture] };
  }

  release(owner: object) {
    this.useSets([[owner, undefined]]);
  }

  destroy() {
    this.table.destroy();
    this.deltas.destroy();
  }

  /** Says which set each element has now, if any, and uploads the shapes that they keep. */
  protected useSets(elements: Iterable<readonly [owner: object, set: ShapeSet | undefined]>) {
    for (const [owner, set] of elements) {
      if (set) this.#users.use(owner, set);
      else this.#users.release(owner);
    }
    if (this.#stale) {
      this.deltas.destroy();
      [this.deltas, this.#stale] = [new DeltaStore(this.gpu), false];
    }
    for (const set of this.#live) this.deltas.preload(set);
    this.deltas.commit();
  }

  protected commitTextures() {
    return { uFrame: this.table.commit(), uDeltas: this.deltas.commit() };
  }
}
