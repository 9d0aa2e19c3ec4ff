import type { GridChange, TileGrids } from '../../../renderer/batches/tiles/scene.js';
import { GID_MASK, MAP_LIMITS, type Rectangle, type TileLayer } from '../model/map-model.js';

/** Past this many waiting changes, each layer's are merged into one box. */
const MAX_CHANGES = 4096;

export function union(a: Rectangle, b: Rectangle): Rectangle {
  if (a.width * a.height === 0 || b.width * b.height === 0) return a.width * a.height ? a : b;
  const [x, y] = [Math.min(a.x, b.x), Math.min(a.y, b.y)];
  const [right, bottom] = [
    Math.max(a.x + a.width, b.x + b.width),
    Math.max(a.y + a.height, b.y + b.height),
  ];
  return { x, y, width: right - x, height: bottom - y };
}

/** Which tiles a layer has held, and with which flips. It decides how the layer is drawn. */
export class Usage {
  readonly gids: Set<number>;
  flips: number;

  constructor(from?: Usage) {
    this.gids = new Set(from?.gids);
    this.flips = from?.flips ?? 0;
  }

  /** Returns whether any was new. */
  note(cells: ArrayLike<number>): boolean {
    const [count, flipsBefore] = [this.gids.size, this.flips];
    // Gids past the limit belong to no tileset, and one of them can stand for all.
    const beyond = MAP_LIMITS.gid + 1;
    const seen = cells.length > 4096 ? new Uint8Array(beyond + 1) : undefined;
    let bits = 0;
    for (let at = 0; at < cells.length; at++) {
      bits |= cells[at];
      const gid = Math.min(cells[at] & GID_MASK, beyond);
      if (seen?.[gid]) continue;
      if (seen) seen[gid] = 1;
      if (gid) this.gids.add(gid);
    }
    this.flips |= bits & ~GID_MASK;
    return this.gids.size > count || this.flips !== flipsBefore;
  }
}

export class Grids implements TileGrids {
  #changes: GridChange[] = [];

  constructor(
    readonly layers: readonly TileLayer[],
    public origin?: TileGrids,
  ) {}

  mark(change: GridChange) {
    if (this.#changes.push(change) <= MAX_CHANGES) return;
    const boxes = new Map<number, GridChange>();
    for (const each of this.#changes) {
      boxes.set(each.layer, { ...union(boxes.get(each.layer) ?? each, each), layer: each.layer });
    }
    this.#changes = [...boxes.values()];
  }

  takeChanges(): GridChange[] {
    this.origin = undefined;
    return this.#changes.splice(0);
  }
}
