import type { MapArt } from './map-art.js';

/** The gid that each of these animated gids shows at a time, in seconds. */
export function framesAt(
  { animations }: MapArt,
  gids: Iterable<number>,
  time: number,
): Map<number, number> {
  const shown = new Map<number, number>();
  for (const gid of gids) {
    const frames = animations.get(gid) ?? [];
    const period = frames[frames.length - 1].end;
    // A thousandth of a millisecond keeps a time such as 0.3 from falling just short of its frame.
    const elapsed = time * 1000 + 1e-3;
    const at = period === Infinity ? elapsed : elapsed - Math.floor(elapsed / period) * period;
    shown.set(gid, (frames.find(({ end }) => at < end) ?? frames[0]).gid);
  }
  return shown;
}
