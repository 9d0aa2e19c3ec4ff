import { drive, fromBase64 } from './driver.js';

export function imageOf(source, width = source.width, height = source.height) {
  const context = new OffscreenCanvas(width, height).getContext('2d', { willReadFrequently: true });
  context.drawImage(source, 0, 0, width, height);
  return context.getImageData(0, 0, width, height);
}

export const canvasOf = (element) => element.shadowRoot.querySelector('canvas');
export const pictureOf = (element) => imageOf(canvasOf(element));
export const decode = async (blob) => imageOf(await createImageBitmap(blob));

/** The page as the compositor shows it: a box in page coordinates, or an element's box. */
export async function screenshot(where) {
  const { x, y, width, height } = where.getBoundingClientRect?.() ?? where;
  const origin = where instanceof Element ? { x: x + scrollX, y: y + scrollY } : { x, y };
  return decode(new Blob([fromBase64(await drive('screenshot', { ...origin, width, height }))]));
}

export function pixelAt({ data, width }, x, y) {
  const at = (Math.floor(y) * width + Math.floor(x)) * 4;
  return [...data.subarray(at, at + 4)];
}

export function countPixels({ data }, matches) {
  let count = 0;
  for (let at = 0; at < data.length; at += 4) {
    if (matches(data[at], data[at + 1], data[at + 2], data[at + 3])) count++;
  }
  return count;
}

/** The browser's drawing of some SVG, averaged down from `samples` × `samples` per pixel. */
export async function rasterise(svg, size, samples = 1) {
  const image = new Image();
  image.src = `data:image/svg+xml,${encodeURIComponent(svg)}`;
  await image.decode();
  const fine = imageOf(image, size * samples, size * samples);
  if (samples === 1) return fine;

  const sums = new Float64Array(size * size * 4);
  for (let at = 0; at < fine.data.length; at += 4) {
    const [x, y] = [(at / 4) % fine.width, Math.floor(at / 4 / fine.width)];
    const to = (Math.floor(y / samples) * size + Math.floor(x / samples)) * 4;
    for (let channel = 0; channel < 3; channel++) {
      sums[to + channel] += fine.data[at + channel] * fine.data[at + 3];
    }
    sums[to + 3] += fine.data[at + 3];
  }
  const averages = sums.map((sum, at) => sum / (at % 4 === 3 ? samples ** 2 : sums[at | 3] || 1));
  return new ImageData(Uint8ClampedArray.from(averages), size, size);
}

/** Per pixel, the largest difference in a premultiplied channel: its mean, its worst, and the share above `limit`. */
export function difference(first, second, limit = 48) {
  if (first.width !== second.width || first.height !== second.height) {
    throw new Error(`${first.width}x${first.height} against ${second.width}x${second.height}`);
  }
  const [a, b] = [first.data, second.data];
  let [sum, worst, over] = [0, 0, 0];
  for (let at = 0; at < a.length; at += 4) {
    let gap = Math.abs(a[at + 3] - b[at + 3]);
    for (let channel = at; channel < at + 3; channel++) {
      gap = Math.max(gap, Math.abs(a[channel] * a[at + 3] - b[channel] * b[at + 3]) / 255);
    }
    sum += gap;
    worst = Math.max(worst, gap);
    if (gap > limit) over++;
  }
  const count = a.length / 4;
  return { mean: sum / count, worst, share: over / count };
}
