import type { Lettering } from '../../../renderer/batches/emblem/artwork.js';
import { fitMonogram, fitText, type Font, type Metrics } from '../design/lettering.js';
import type { Charge } from '../design/parts/symbols.js';
import { cssFont, measure, monogramPath, textTile } from './paint-letters.js';

/** Letters, made ready to draw. Equal keys look the same. */
interface Setting<Result> {
  key: string;
  /** Absent if the letters have no ink. */
  result?: Result;
}

const MAX_SHARED = 256;

/** Lets emblems with the same letters share their tiles. */
const shared = new Map<string, Setting<unknown>>();

function set<Result>(
  purpose: string | number,
  text: string,
  font: Font,
  previous: Setting<Result> | undefined,
  make: (metrics: Metrics) => Result | undefined,
): Setting<Result> {
  const metrics = measure(text, font);
  // The measurements tell a face that has since loaded from the one that stood in for it.
  const key = JSON.stringify([purpose, cssFont(font), metrics, text]);
  if (key === previous?.key) return previous;
  let setting = shared.get(key) as Setting<Result> | undefined;
  if (!setting) {
    if (shared.size >= MAX_SHARED) shared.clear();
    shared.set(key, (setting = { key, result: metrics.width > 0 ? make(metrics) : undefined }));
  }
  return setting;
}

export const setText = (text: string, font: Font, room: number, previous?: Setting<Lettering>) =>
  set<Lettering>(room, text, font, previous, (metrics) => {
    const fitted = fitText(text, font, metrics, room);
    return { ...fitted, texels: (side) => textTile(fitted, metrics, side) };
  });

/** As outlines, a monogram gets the same finish as any symbol. */
export const setMonogram = (text: string, font: Font, previous?: Setting<Charge>) =>
  set('monogram', text, font, previous, (metrics) => {
    const path = monogramPath(fitMonogram(text, font, metrics), metrics);
    return path ? { name: text, path } : undefined;
  });
