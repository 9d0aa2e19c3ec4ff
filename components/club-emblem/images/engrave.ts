import type { Art } from './find-art.js';
import { blurred, emptyMask, type Mask } from './raster.js';

/** As shares of the art's longer side: the rim that is always kept, and half an engraved line. */
const RIM = 0.022;
const LINE = 0.005;
/** Differences of a channel: one that parts two colours, and one between light and dark. */
const EDGE = 26;
const OPPOSITE = 120;
const SOLID = 250;

const lightness = (data: Uint8ClampedArray, at: number) =>
  (data[at] * 77 + data[at + 1] * 150 + data[at + 2] * 29) >> 8;

/** The median lightness of the art, or nothing if it is all one colour. */
function mainTone({ pixels: { data }, cover: { values } }: Art): number | undefined {
  const counts = new Uint32Array(256);
  let [first, total, varied] = [-1, 0, false];
  for (let at = 0; at < data.length; at += 4) {
    if (values[at >> 2] < SOLID) continue;
    if (first < 0) first = at;
    varied ||= gap(data, at, first) > EDGE;
    counts[lightness(data, at)]++;
    total++;
  }
  let below = 0;
  return varied ? counts.findIndex((count) => (below += count) >= total / 2) : undefined;
}

function gap(data: Uint8ClampedArray, from: number, to: number): number {
  return Math.max(
    Math.abs(data[from] - data[to]),
    Math.abs(data[from + 1] - data[to + 1]),
    Math.abs(data[from + 2] - data[to + 2]),
  );
}

/**
 * The art in one ink. Its silhouette alone would lose whatever is drawn only in colour, so areas of
 * the opposite tone are cut out, and a line is cut between other colours. The rim is never cut.
 */
export function engrave(art: Art): Mask {
  const { cover, pixels, softness } = art;
  const tone = mainTone(art);
  if (tone === undefined) return cover;

  const [{ width, height, values }, { data }] = [cover, pixels];
  const side = Math.max(width, height);
  const reach = Math.max(Math.round(side * LINE), Math.ceil(softness / 2) + 1);
  const rim = Math.ceil(side * RIM);
  const depth = blurred(blurred(cover, rim >> 1), (rim + 1) >> 1).values;

  const opposite = emptyMask(cover).values;
  let extreme = OPPOSITE;
  for (let at = 0; at < values.length; at++) {
    if (values[at] >= SOLID) extreme = Math.max(extreme, Math.abs(lightness(data, at * 4) - tone));
  }
  const midway = Math.max(extreme / 2, OPPOSITE);
  for (let at = 0; at < values.length; at++) {
    opposite[at] = 127.5 + (Math.abs(lightness(data, at * 4) - tone) - midway) * 2;
  }

  const cuts = emptyMask(cover);
  const [across, down] = [reach * 4, reach * width * 4];
  for (let y = reach; y < height - reach; y++) {
    for (let x = reach, at = y * width + x; x < width - reach; x++, at++) {
      if (depth[at] < 200) continue;
      const [left, right, above, below] = [
        at - reach,
        at + reach,
        at - reach * width,
        at + reach * width,
      ];
      // Where an opposite area is cut out, a line as well would only eat into its neighbour.
      const bordersOpposite =
        Math.max(opposite[left], opposite[right], opposite[above], opposite[below]) > 127;
      const [dx, dy] = [
        gap(data, at * 4 - across, at * 4 + across),
        gap(data, at * 4 - down, at * 4 + down),
      ];
      const line = bordersOpposite ? 0 : (Math.sqrt(dx * dx + dy * dy) / EDGE) * 127.5;
      cuts.values[at] = Math.min(Math.max(line, opposite[at]), (depth[at] - 234) * 8);
    }
  }

  const ink = blurred(cuts, 1);
  for (let at = 0; at < values.length; at++)
    ink.values[at] = Math.min(values[at], 255 - ink.values[at]);
  return ink;
}
