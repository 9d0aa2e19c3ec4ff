import { readNumber } from '../../base/attribute-values.js';
import { isA } from '../../base/is-a.js';
import { OnedrawError } from '../../base/onedraw-error.js';
import type { Point } from '../../base/view.js';
import { ArriveEvent } from '../events.js';
import type { Flier, Sky } from './sky.js';

export interface BurstOptions {
  /** An element, or a point in the viewport. Default: the field. */
  from?: Element | Point;
  to: Element | Point;
  /** What the `arrive` events add up to. */
  amount: number;
  /** Ends the burst early. What was still on its way arrives at once. */
  signal?: AbortSignal;
}

const MAX_FLYING = 40;
/** In CSS pixels. */
const COIN_SIZE = { min: 16, max: 96 };
/** In milliseconds: one coin's flight, and the most by which the last leaves after the first. */
const FLIGHT = 900;
const STAGGER = 600;
/** Frames stop in a page that is hidden or covered, and then a timer ends the burst. */
const DEADLINE = FLIGHT + STAGGER + 500;

/** Follows an element while it is on the page, and then stays where it last was. */
function tracker(name: string, place: Element | Point | undefined): () => Point | undefined {
  if (place && 'getBoundingClientRect' in Object(place)) {
    let last: Point | undefined;
    return () => {
      const { x, y, width, height } = (place as Element).getBoundingClientRect();
      if (x || y || width || height) last = { x: x + width / 2, y: y + height / 2 };
      return last;
    };
  }
  const { x, y } = (place ?? {}) as Point;
  if (Number.isFinite(x) && Number.isFinite(y)) return () => ({ x, y });
  throw new OnedrawError('invalid-value', `burst: ${name} must be an element or { x, y }.`);
}

/** Out from the start along `spray`, then drawn in to the end ever faster. */
function along(start: Point, spray: Point, end: Point, t: number, size: number): Flier {
  const [out, pull] = [1 - (1 - Math.min(t * 2.2, 1)) ** 3, t ** 3];
  const axis = (key: 'x' | 'y') => (start[key] + spray[key] * out) * (1 - pull) + end[key] * pull;
  return [axis('x'), axis('y'), size * (0.4 + 0.6 * out) * (1 - 0.35 * pull)];
}

/**
 * Flies coins and fires `arrive` for them.
 * @param sky Where to show them; nothing if motion is unwanted.
 */
export async function burst(
  field: Element,
  options: BurstOptions,
  shownSize: number,
  sky: Sky | undefined,
): Promise<void> {
  const { from = field, to, amount: given, signal } = options ?? {};
  if (signal && !isA(signal, 'AbortSignal')) {
    throw new OnedrawError(
      'invalid-value',
      "burst: signal must be an AbortSignal, such as a controller's.",
    );
  }
  const coinSize = Math.min(Math.max(shownSize, COIN_SIZE.min), COIN_SIZE.max);
  const amount = readNumber('burst: amount', given, { min: 0, max: Number.MAX_SAFE_INTEGER });
  const [source, target] = [tracker('from', from), tracker('to', to)];
  const count = Math.min(Math.ceil(amount), MAX_FLYING);
  const start = source();
  // A caller gets to add its listeners after the call, whichever way the burst goes.
  await Promise.resolve();

  let [landed, paid] = [0, 0];
  const land = (upTo: number) => {
    if (upTo <= landed) return;
    landed = upTo;
    const due = landed === count ? amount : Math.floor((amount / count) * landed);
    const part = due - paid;
    paid = due;
    if (part > 0) field.dispatchEvent(new ArriveEvent(part, amount - paid));
  };

  const over = new AbortController();
  const page = field.ownerDocument;
  const visible = count > 0 && start && target() && !page.hidden && !signal?.aborted;
  const view = page.defaultView;
  if (!sky || !visible || !view) return land(count);
  const show = sky.launch(page, count, over.signal);

  const end = () => over.abort();
  const deadline = setTimeout(end, DEADLINE);
  signal?.addEventListener('abort', end, { signal: over.signal });
  page.addEventListener('visibilitychange', end, { signal: over.signal });

  const gap = Math.min(STAGGER / count, 70);
  const sprays = Array.from({ length: count }, (_, nth) => {
    const [angle, reach] = [nth * 2.39996, coinSize * (1 + Math.random() * Math.sqrt(count) * 0.7)];
    return { x: Math.cos(angle) * reach, y: Math.sin(angle) * reach };
  });
  const began = view.performance.now();
  const step = (now: number) => {
    if (over.signal.aborted) return;
    const goal = target() ?? start;
    const progress = sprays.map((_, nth) => (now - began - nth * gap) / FLIGHT);
    show(
      progress.map((t, nth) =>
        t > 0 && t < 1 ? along(start, sprays[nth], goal, t, coinSize) : [0, 0, 0],
      ),
    );
    const arrived = progress.filter((t) => t >= 1).length;
    while (landed < arrived && !over.signal.aborted) land(landed + 1);
    if (landed === count) end();
    else view.requestAnimationFrame(step);
  };
  view.requestAnimationFrame(step);

  await new Promise((resolve) => over.signal.addEventListener('abort', resolve));
  clearTimeout(deadline);
  land(count);
}
