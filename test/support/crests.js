import { mount } from './page.js';
import { imageOf, pictureOf } from './pixels.js';

/** Colours in which the symbol, and nothing else, is red; and the text, and nothing else, too. */
export const RED_ON_BLUE = {
  shield: 'tile',
  primaryColor: '#000030',
  symbolColor: '#ff4040',
  trimColor: '#0000ff',
};

export function crest(properties, size = 256) {
  const emblem = Object.assign(document.createElement('club-emblem'), RED_ON_BLUE, properties);
  emblem.style.cssText = `display: block; width: ${size}px`;
  mount().append(emblem);
  return emblem;
}

export const svgFile = (attributes, content, type = 'image/svg+xml') =>
  new Blob([`<svg xmlns="http://www.w3.org/2000/svg" ${attributes}>${content}</svg>`], { type });

export const isRed = (red, green, blue) => red > 120 && red - Math.max(green, blue) > 70;

/** The box round the pixels that match, and a test of any point in it by shares of its sides. */
export function shapeOf({ data, width, height }, matches = isRed) {
  const has = (x, y) => matches(...data.subarray((y * width + x) * 4, (y * width + x + 1) * 4));
  let [left, top, right, bottom, area] = [width, height, 0, 0, 0];
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      if (!has(x, y)) continue;
      [left, top] = [Math.min(left, x), Math.min(top, y)];
      [right, bottom] = [Math.max(right, x + 1), Math.max(bottom, y + 1)];
      area++;
    }
  }
  const [across, down] = [right - left, bottom - top];
  const at = (x, y) => has(Math.floor(left + x * across), Math.floor(top + y * down));
  return { left, top, right, bottom, width: across, height: down, area, at };
}

/** Intersection over union, with both shapes stretched to the same box. */
export function overlap(first, second) {
  let [both, either] = [0, 0];
  for (let y = 0.0025; y < 1; y += 0.005) {
    for (let x = 0.0025; x < 1; x += 0.005) {
      const [a, b] = [first.at(x, y), second.at(x, y)];
      both += a && b;
      either += a || b;
    }
  }
  return both / either;
}

export async function redShape(emblem) {
  await emblem.drawComplete;
  return shapeOf(pictureOf(emblem));
}

/** The browser's own drawing of an image file, 800 pixels wide. */
export async function asBrowserDraws(file) {
  const image = Object.assign(new Image(), { src: URL.createObjectURL(file) });
  await image.decode();
  return imageOf(image, 800, Math.round((800 * image.height) / image.width));
}
