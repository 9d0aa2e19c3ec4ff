import '../../../components/coin-field/register.ts';
import { paintedBlob } from '../../support/files.js';
import { mountOne } from '../../support/page.js';
import { pictureOf } from '../../support/pixels.js';

export const FRAME_COLORS = [
  [255, 0, 0],
  [0, 255, 0],
  [0, 0, 255],
  [255, 255, 255],
];

/** Frames that are solid squares, so that a coin's box and frame can be read off its pixels. */
export const squares = (colors = FRAME_COLORS, columns = colors.length, side = 8) =>
  paintedBlob(columns * side, Math.ceil(colors.length / columns) * side, (context) => {
    colors.forEach((color, frame) => {
      context.fillStyle = `rgb(${color})`;
      context.fillRect((frame % columns) * side, Math.floor(frame / columns) * side, side, side);
    });
  });

/** A paused 200 × 150 field of 16 px coins, whose jump and spin each take a second. */
export function field(properties = {}, style = 'width: 200px; height: 150px') {
  const element = mountOne(`<coin-field paused style="display: block; ${style}"></coin-field>`);
  const defaults = {
    coinSize: 16,
    jumpHeight: 40,
    jumpDuration: 1,
    spinDuration: 1,
    variation: 0,
    shadow: 0,
  };
  return Object.assign(element, { ...defaults, pixelated: true, ...properties });
}

export async function drawn(element) {
  await element.drawComplete;
  return pictureOf(element);
}

/** Left, top, right and bottom of the pixels that match, or null. */
export function boundsOf({ data, width }, matches = (red, green, blue, alpha) => alpha > 0) {
  let box = null;
  for (let at = 0; at < data.length; at += 4) {
    if (!matches(data[at], data[at + 1], data[at + 2], data[at + 3])) continue;
    const [x, y] = [(at / 4) % width, Math.floor(at / 4 / width)];
    box ??= [x, y, x + 1, y + 1];
    box = [Math.min(box[0], x), box[1], Math.max(box[2], x + 1), y + 1];
  }
  return box;
}
