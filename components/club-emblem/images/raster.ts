/** How much of each pixel is covered, from 0 to 255. An edge lies where that passes the half. */
export interface Mask {
  width: number;
  height: number;
  values: Uint8ClampedArray;
}

export interface Box {
  x: number;
  y: number;
  width: number;
  height: number;
}

export const HALF = 127.5;

export const emptyMask = ({ width, height }: { width: number; height: number }): Mask => ({
  width,
  height,
  values: new Uint8ClampedArray(width * height),
});

export function alphaOf(image: ImageData): Mask {
  const mask = emptyMask(image);
  const [{ values }, { data }] = [mask, image];
  for (let at = 0; at < values.length; at++) values[at] = data[at * 4 + 3];
  return mask;
}

export function peakOf({ values }: Mask): number {
  let peak = 0;
  for (let at = 0; at < values.length && peak < 255; at++) if (values[at] > peak) peak = values[at];
  return peak;
}

/** The box round all values above `floor`, if there are any. */
export function boundsOf({ width, height, values }: Mask, floor: number): Box | undefined {
  let [left, top, right, bottom] = [width, height, -1, -1];
  for (let y = 0, at = 0; y < height; y++) {
    for (let x = 0; x < width; x++, at++) {
      if (values[at] <= floor) continue;
      if (x < left) left = x;
      if (x > right) right = x;
      if (y < top) top = y;
      bottom = y;
    }
  }
  if (right < 0) return undefined;
  return { x: left, y: top, width: right - left + 1, height: bottom - top + 1 };
}

/** The mean of each pixel's row within `radius`, with rows and columns swapped. */
function blurAndTurn({ width, height, values }: Mask, radius: number): Mask {
  const turned = emptyMask({ width: height, height: width });
  const [means, share] = [turned.values, 1 / (2 * radius + 1)];
  for (let y = 0; y < height; y++) {
    for (let x = -radius, sum = 0, row = y * width; x < width; x++) {
      if (x + radius < width) sum += values[row + x + radius];
      if (x > radius) sum -= values[row + x - radius - 1];
      if (x >= 0) means[x * height + y] = sum * share;
    }
  }
  return turned;
}

/** The mean of the square round each pixel. Beyond the mask there is nothing. */
export const blurred = (mask: Mask, radius: number) =>
  blurAndTurn(blurAndTurn(mask, radius), radius);

/** Multiplies a mask's values in place. */
export function amplify(mask: Mask, gain: number, offset = 0): Mask {
  if (gain === 1 && offset === 0) return mask;
  const { values } = mask;
  for (let at = 0; at < values.length; at++) values[at] = values[at] * gain + offset;
  return mask;
}

/**
 * Marks the pixels that can be reached from the seeds, and those just beyond them.
 * @param through Whether the way lies through covered pixels or uncovered ones.
 */
export function reachable(
  { width, values }: Mask,
  through: 'covered' | 'uncovered',
  isSeed: (at: number) => boolean,
): Uint8Array {
  const seen = new Uint8Array(values.length);
  const queue = new Int32Array(values.length);
  const covered = through === 'covered';
  let end = 0;
  const reach = (at: number) => {
    if (seen[at]) return;
    seen[at] = 1;
    if (values[at] > HALF === covered) queue[end++] = at;
  };
  for (let at = 0; at < values.length; at++) if (isSeed(at)) reach(at);
  for (let next = 0; next < end; next++) {
    const at = queue[next];
    const x = at % width;
    if (x > 0) reach(at - 1);
    if (x + 1 < width) reach(at + 1);
    if (at >= width) reach(at - width);
    if (at + width < values.length) reach(at + width);
  }
  return seen;
}

/** The mask with its holes filled: only what can be reached from its border stays uncovered. */
export function filled(mask: Mask): Mask {
  const { width, values } = mask;
  const onBorder = (at: number) =>
    at < width || at >= values.length - width || (at + 1) % width < 2;
  const outside = reachable(mask, 'uncovered', onBorder);
  const result = emptyMask(mask);
  for (let at = 0; at < values.length; at++) result.values[at] = outside[at] ? values[at] : 255;
  return result;
}
