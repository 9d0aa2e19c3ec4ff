import { crispCover } from './crisp-edge.js';
import { alphaOf, amplify, blurred, boundsOf, emptyMask, type Box, type Mask } from './raster.js';

/** The colours at the top left, top right, bottom left and bottom right of an opaque background. */
export type Backdrop = number[][];

/** How far a channel may differ and still be the background: JPEG noise, or paper. */
export const NOISE = 24;
/** The share of the border that a background takes. The art may touch the rest. */
const BORDER_SHARE = 0.6;
const OPAQUE = 240;
/** Art counts in full from this share of its strongest contrast. */
const FULL_CONTRAST = 0.6;
/** The share of the art that a pale colour must take to count as part of it. */
const PALE_SHARE = 0.1;

/** How far each pixel is from the backdrop, in its most different channel. */
export function differenceFrom(backdrop: Backdrop, image: ImageData, part: Box): Mask {
  const { width, height, data } = image;
  const mask = emptyMask(image);
  const { values } = mask;
  const between = (from: number[], to: number[], share: number) =>
    from.map((value, channel) => value + (to[channel] - value) * share);
  for (let y = 0, at = 0; y < height; y++) {
    const down = part.y + ((y + 0.5) / height) * part.height;
    const [left, right] = [0, 1].map((side) => between(backdrop[side], backdrop[side + 2], down));
    const [red, green, blue] = between(left, right, part.x);
    const [toRed, toGreen, toBlue] = right.map(
      (value, channel) => ((value - left[channel]) * part.width) / width,
    );
    for (let x = 0; x < width; x++, at++) {
      const gap = Math.max(
        Math.abs(data[at * 4] - red - toRed * x),
        Math.abs(data[at * 4 + 1] - green - toGreen * x),
        Math.abs(data[at * 4 + 2] - blue - toBlue * x),
      );
      values[at] = (gap * data[at * 4 + 3]) / 255;
    }
  }
  return mask;
}

/** The pixels round a box, one step inside it, where they are clear of its anti-aliasing. */
function border({ x, y, width, height }: Box, stride: number): number[] {
  const [left, top, right, bottom] = [x + 1, y + 1, x + width - 2, y + height - 2];
  const pixels = [];
  for (let at = left; at <= right; at++) pixels.push(top * stride + at, bottom * stride + at);
  for (let at = top; at <= bottom; at++) pixels.push(at * stride + left, at * stride + right);
  return pixels;
}

/** The flat colour or smooth gradient that fills a picture behind its art, if there is one. */
export function findBackdrop(image: ImageData): Backdrop | undefined {
  const { width, height, data } = image;
  const alpha = alphaOf(image);
  const plate = boundsOf(alpha, OPAQUE);
  if (!plate || (plate.width < width - 2 && plate.height < height - 2)) return undefined;
  if (Math.min(plate.width, plate.height) < 4) return undefined;
  const ring = border(plate, width);
  if (ring.some((at) => alpha.values[at] < OPAQUE)) return undefined;

  const colorAt = (at: number) => [...data.subarray(at * 4, at * 4 + 3)];
  const median = [0, 1, 2].map(
    (channel) => ring.map((at) => data[at * 4 + channel]).sort((a, b) => a - b)[ring.length >> 1],
  );
  const [first, last] = [Math.min(...ring), Math.max(...ring)];
  const flat = [median, median, median, median];
  const gradient = [first, first + plate.width - 3, last - plate.width + 3, last].map(colorAt);
  const [best] = [flat, gradient]
    .map((backdrop) => {
      const { values } = differenceFrom(backdrop, image, { x: 0, y: 0, width: 1, height: 1 });
      return { backdrop, values, matches: ring.filter((at) => values[at] < NOISE).length };
    })
    .sort((a, b) => b.matches - a.matches);
  if (best.matches < ring.length * BORDER_SHARE) return undefined;
  // A square with a shape cut out of it is itself the art.
  const holed = alpha.values.subarray(first, last).some((value, at) => {
    const x = (first + at) % width;
    return value < OPAQUE && x > plate.x && x < plate.x + plate.width - 1;
  });
  const whole = plate.width >= width - 2 && plate.height >= height - 2;
  const bare = !best.values.some((value) => value > NOISE);
  return bare && (holed || !whole) ? undefined : best.backdrop;
}

/**
 * The art, from each pixel's difference from the backdrop. A faint area is left out if it fades,
 * as a shadow does, and is kept if it is one flat colour.
 */
export function keyed(difference: Mask, peak: number, softness: number): Mask {
  const { values } = difference;
  const counts = new Uint32Array(256);
  for (let at = 0; at < values.length; at++) counts[values[at]]++;
  const between = (from: number, to: number) =>
    counts.subarray(from, to).reduce((sum, count) => sum + count, 0);
  const full = peak * FULL_CONTRAST;
  const needed = between(NOISE, 256) * PALE_SHARE;
  for (let level = NOISE; level < full * 0.6; level++) {
    const [below, at] = [between(level - 9, level - 3), between(level - 3, level + 3)];
    if (at < needed || at < below * 3) continue;
    // The edge falls at 0.6 of that level. A JPEG's ringing would reach it, unless it is smoothed.
    const radius = Math.floor(softness);
    return blurred(amplify(blurred(difference, radius), 637.5 / level, -255), 1);
  }
  return crispCover(difference, full / 2, peak, softness) ?? amplify(difference, 255 / full);
}
