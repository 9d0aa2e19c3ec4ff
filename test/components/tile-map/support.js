import '../../../components/tile-map/register.ts';
import { mountOne } from '../../support/page.js';
import { imageOf, pictureOf } from '../../support/pixels.js';

export const COLORS = [
  [255, 0, 0],
  [0, 255, 0],
  [0, 0, 255],
  [255, 255, 255],
  [0, 0, 0],
];

export function painted(width, height, paint) {
  const canvas = new OffscreenCanvas(width, height);
  paint(canvas.getContext('2d'));
  return canvas;
}

/** A row of tiles, each of one of the colours: gid 1 is red. */
export const swatches = (side = 16) =>
  painted(side * COLORS.length, side, (context) =>
    COLORS.forEach((color, at) => {
      context.fillStyle = `rgb(${color})`;
      context.fillRect(at * side, 0, side, side);
    }),
  );

export const cells = (width, height, gidAt) =>
  Uint32Array.from({ length: width * height }, (_, at) =>
    gidAt(at % width, Math.floor(at / width)),
  );

export const plainMap = (width, height, layers, more = {}) => ({
  width,
  height,
  tileWidth: 16,
  tileHeight: 16,
  tilesets: [{ image: swatches(more.tileWidth) }],
  layers,
  ...more,
});

export function show(properties, width = 128, height = 128, style = '') {
  const size = `display: block; width: ${width}px; height: ${height}px; ${style}`;
  return Object.assign(mountOne(`<tile-map paused style="${size}"></tile-map>`), properties);
}

export async function drawn(element) {
  await element.drawComplete;
  return pictureOf(element);
}

export const decodeRaw = async (blob) =>
  imageOf(await createImageBitmap(blob, { colorSpaceConversion: 'none' }));

/** Draws a map one to one at an image's size, from the corner that Tiled's rasteriser starts at. */
export async function drawLike({ width, height }, map) {
  await map.drawComplete;
  const { x, y } = map.map.infinite ? map.bounds : { x: 0, y: 0 };
  Object.assign(map.style, { width: `${width}px`, height: `${height}px` });
  map.view = { x, y, zoom: 1 };
  return drawn(map);
}
