import svgpath from 'svgpath';
import { isA, isBlob } from '../../base/is-a.js';
import { OnedrawError, quote } from '../../base/onedraw-error.js';
import { least, most, pointsAlong, toCurves } from '../design/curves.js';
import type { Shield } from '../design/parts/shields.js';
import type { PartOptions, PartSource, SymbolOptions } from '../design/registry.js';
import { loadOutline, loadSymbol } from './load-image.js';

const MAX_PATH_LENGTH = 200_000;
/** The side of the square that a shield fills, and what the rim takes of the room for a symbol. */
const SHIELD_SIDE = 96;
const SEAT_SHARE = 0.7;
const MIN_SEAT = 12;

const samples = (path: string) => pointsAlong(toCurves(path), 16);

/** The path, centred in the box, with its longer side as long as a shield's. */
function inBox(path: string): string {
  const { xs, ys } = samples(path);
  const [width, height] = [most(xs) - least(xs), most(ys) - least(ys)];
  if (!(width > 0 && height > 0 && width + height < Infinity)) {
    const message = `path ${quote(path)} encloses nothing. Give the "d" of a filled SVG path.`;
    throw new OnedrawError('invalid-value', message);
  }
  return svgpath(path)
    .translate(-least(xs) - width / 2, -least(ys) - height / 2)
    .scale(SHIELD_SIDE / Math.max(width, height))
    .translate(50, 50)
    .abs()
    .round(3)
    .toString();
}

/** A source's file, or else its checked path. */
function read(source: PartSource): { file: string | Blob } | { path: string } {
  if (isBlob(source)) return { file: source };
  if (isA(source, 'URL')) return { file: source.href };
  if (typeof source === 'string' && source.trim()) return { file: source.trim() };
  const path = (source as { path?: unknown } | null)?.path;
  if (typeof path !== 'string') {
    const message = `A part is made from a URL, a Blob or { path }; not ${quote(source)}.`;
    throw new OnedrawError('invalid-value', message);
  }
  if (path.length > MAX_PATH_LENGTH) {
    const message = `path has ${path.length} characters, and the limit is ${MAX_PATH_LENGTH}. Give it as an SVG file.`;
    throw new OnedrawError('too-large', message);
  }
  return { path: inBox(path) };
}

/** The height on the centre line with the most room round it. Of near equals, the most central. */
function seatIn(path: string): Shield['seat'] {
  const { xs, ys } = samples(path);
  const seats = Array.from({ length: 41 }, (_, step) => {
    const y = 30 + step;
    const room = least(xs.map((x, at) => Math.hypot(x - 50, ys[at] - y)));
    return { y, room, merit: room - Math.abs(y - 48) / 5 };
  });
  const [{ y, room }] = seats.sort((a, b) => b.merit - a.merit);
  return [y, Math.max(room * SEAT_SHARE, MIN_SEAT)];
}

export async function makeSymbol(source: PartSource, options: SymbolOptions) {
  const given = read(source);
  return 'path' in given ? given : loadSymbol(given.file, options);
}

export async function makeShield(source: PartSource, options: PartOptions) {
  const given = read(source);
  const path = 'path' in given ? given.path : inBox((await loadOutline(given.file, options)).path);
  return { path, seat: seatIn(path) };
}
