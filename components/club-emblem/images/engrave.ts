import type { Art } from './find-art.js';
import { amplify, blurred, emptyMask, peakOf, reachable, type Mask } from './raster.js';

/** As shares of the art's longer side: the rim that is always kept, and half the width of an edge. */
const RIM = 0.022;
const EDGE_REACH = 0.006;
/** Above 1, engraved lines come out wider than the edges that they follow. */
const LINE_WEIGHT = 1.6;
/** Differences of a channel: one that parts two colours, and one between light and dark. */
const EDGE = 22;
const OPPOSITE = 90;
/** More than a JPEG's mottling. */
const JPEG_EDGE = 60;
/** The width that hairlines are given, as a share of the longer side. */
const THINNEST = 0.02;
const SOLID = 250;
/** In a bitmap's own pixels. */
const FRINGE = 2;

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

/** Areas far lighter or darker than the main tone. Their edges lie midway to the farthest. */
function oppositeAreas({ pixels: { data }, cover }: Art, tone: number): Mask {
  const areas = emptyMask(cover);
  const { values } = areas;
  for (let at = 0; at < values.length; at++) {
    if (cover.values[at] >= SOLID) values[at] = Math.abs(lightness(data, at * 4) - tone);
  }
  const farthest = peakOf(areas);
  return amplify(areas, farthest < OPPOSITE || isShading(areas, farthest) ? 0 : 255 / farthest);
}

/** Whether much lies midway between the two tones, so that an edge there would be arbitrary. */
function isShading({ width, values }: Mask, farthest: number): boolean {
  const isMidway = (at: number) => Math.abs(values[at] - farthest / 2) < farthest / 6;
  let [midway, far] = [0, 0];
  for (let at = 3 * width + 3; at < values.length - 3 * width - 3; at++) {
    if (values[at] > farthest / 2) far++;
    if (isMidway(at) && [3, -3, 3 * width, -3 * width].every((step) => isMidway(at + step)))
      midway++;
  }
  return midway > far / 4;
}

/** Art that is all hairlines is given lines that can be seen inside their outline. */
function emboldened(cover: Mask): Mask {
  const { width, height, values } = cover;
  let [area, edges] = [0, 0];
  for (let at = width; at < values.length; at++) {
    area += values[at];
    edges += Math.abs(values[at] - values[at - 1]) + Math.abs(values[at] - values[at - width]);
  }
  const [own, wanted] = [(2.5 * area) / edges, Math.max(width, height) * THINNEST];
  if (own > wanted * 0.6) return cover;
  return amplify(blurred(cover, Math.round(wanted / 2)), wanted / own);
}

/** Lines along the edges between colours. One beside an opposite area would only widen that. */
function colorEdges(art: Art, opposite: Mask): Mask {
  const {
    pixels: { data },
    cover,
    softness,
    onBackdrop,
  } = art;
  const edge = art.isJpeg ? JPEG_EDGE : EDGE;
  const { width, height } = cover;
  // At its edge, art is blended with its backdrop; in a JPEG, for some way in.
  const covered = (onBackdrop ? blurred(cover, Math.round(FRINGE * softness)) : cover).values;
  const side = Math.max(width, height);
  const reach = Math.max(Math.round(side * EDGE_REACH), Math.ceil(softness / 2) + 1);
  const nearOpposite = amplify(blurred(opposite, Math.round(softness)), softness).values;
  const lines = emptyMask(cover);
  const step = (from: number, to: number) =>
    covered[from] < SOLID || covered[to] < SOLID ? 0 : gap(data, from * 4, to * 4);
  for (let y = reach, row = reach * width; y < height - reach; y++) {
    for (let x = reach, at = y * width + x; x < width - reach; x++, at++) {
      if (covered[at] < SOLID) continue;
      const [dx, dy] = [step(at - reach, at + reach), step(at - row, at + row)];
      if (dx + dy < edge / 2) continue;
      const beside = Math.max(
        nearOpposite[at - reach],
        nearOpposite[at + reach],
        nearOpposite[at - row],
        nearOpposite[at + row],
        opposite.values[at],
      );
      if (beside < 100) lines.values[at] = (Math.sqrt(dx * dx + dy * dy) / edge - 0.5) * 255;
    }
  }
  return blurred(lines, Math.ceil(side * EDGE_REACH));
}

/**
 * The art in one ink. Its silhouette alone would lose whatever is drawn only in colour, so areas of
 * the opposite tone are cut out, and a line is cut between other colours. The rim is never cut.
 */
export function engrave(art: Art): Mask {
  const { cover } = art;
  const tone = mainTone(art);
  if (tone === undefined) return emboldened(cover);

  const opposite = oppositeAreas(art, tone);
  const lines = colorEdges(art, opposite).values;
  const rim = Math.ceil(Math.max(cover.width, cover.height) * RIM);
  const depth = blurred(blurred(cover, rim >> 1), (rim + 1) >> 1).values;
  // A separate piece that is all of the opposite tone, such as a word, stays whole.
  const joined = reachable(
    cover,
    'covered',
    (at) => depth[at] >= SOLID && opposite.values[at] < 64,
  );
  const ink = emptyMask(cover);
  for (let at = 0; at < depth.length; at++) {
    const cut = Math.min(
      Math.max(lines[at] * LINE_WEIGHT, opposite.values[at]),
      (depth[at] - 234) * 12,
    );
    ink.values[at] = Math.min(cover.values[at], 255 - cut * joined[at]);
  }
  return ink;
}
