/** Coins have been collected. One call, click or key gives one event. */
export class CollectEvent extends Event {
  constructor(
    readonly ids: Uint32Array,
    /** What collected them. */
    readonly by: 'call' | 'pointer' | 'keyboard',
  ) {
    super('collect', { bubbles: true });
  }

  get count(): number {
    return this.ids.length;
  }
}

/** Part of a burst has reached its target. */
export class ArriveEvent extends Event {
  constructor(
    /** This part. The parts of a burst add up to exactly its amount. */
    readonly amount: number,
    /** How much of the burst is still on its way. */
    readonly remaining: number,
  ) {
    super('arrive', { bubbles: true });
  }
}

declare global {
  interface GlobalEventHandlersEventMap {
    collect: CollectEvent;
    arrive: ArriveEvent;
  }
}
