import { scratchContext } from '../../base/scratch-canvas.js';
import { differenceFrom, findBackdrop, keyed, NOISE, type Backdrop } from './backdrop.js';
import { crispCover } from './crisp-edge.js';
import type { OpenImage } from './open-image.js';
import { alphaOf, amplify, boundsOf, peakOf, type Box, type Mask } from './raster.js';

/** The longer side of the pictures in which the art is looked for, and then traced. */
const SURVEY_SIDE = 128;
const TRACE_SIDE = 400;
/** A bitmap has no more to show than this many times its own pixels. */
const MAX_ENLARGEMENT = 3;
/** Alpha that no one sees. */
const UNSEEN = 8;

/** The part of an image that has something in it. */
export interface Art {
  /** In the image's own pixels. */
  region: Box;
  pixels: ImageData;
  /** Where there is art, and not background, halo or shadow. */
  cover: Mask;
  onBackdrop: boolean;
  /** How many of `pixels` one of a bitmap's own is spread over; at least 1. */
  softness: number;
  /** Whether its flat colours are mottled by compression. */
  isJpeg: boolean;
}

export function drawRegion(
  context: OffscreenCanvasRenderingContext2D,
  image: OpenImage,
  region: Box,
  { width, height }: { width: number; height: number },
) {
  context.imageSmoothingQuality = 'high';
  context.drawImage(image, region.x, region.y, region.width, region.height, 0, 0, width, height);
}

export function rasterise(image: OpenImage, region: Box, side: number) {
  const scale = side / Math.max(region.width, region.height);
  const [width, height] = [region.width, region.height].map((length) => Math.ceil(length * scale));
  const context = scratchContext(width, height);
  drawRegion(context, image, region, { width, height });
  return context;
}

function look(image: OpenImage, region: Box, side: number): ImageData {
  const context = rasterise(image, region, side);
  return context.getImageData(0, 0, context.canvas.width, context.canvas.height);
}

function strengthOf(pixels: ImageData, image: OpenImage, region: Box, backdrop?: Backdrop): Mask {
  if (!backdrop) return alphaOf(pixels);
  const [x, width] = [region.x / image.width, region.width / image.width];
  const [y, height] = [region.y / image.height, region.height / image.height];
  return differenceFrom(backdrop, pixels, { x, y, width, height });
}

/** The part of `region` that `bounds` is of `mask`, with a margin for what was too fine to see. */
function narrow(region: Box, mask: Mask, bounds: Box): Box {
  const span = (start: number, length: number, of: number) => [
    Math.max(start - 2, 0) / of,
    Math.min(start + length + 2, of) / of,
  ];
  const [left, right] = span(bounds.x, bounds.width, mask.width);
  const [top, bottom] = span(bounds.y, bounds.height, mask.height);
  return {
    x: region.x + left * region.width,
    y: region.y + top * region.height,
    width: (right - left) * region.width,
    height: (bottom - top) * region.height,
  };
}

/** Closes in on an image's art, however small it is on its page. Nothing if it is blank. */
export function findArt(image: OpenImage, isJpeg: boolean): Art | undefined {
  if (!image.width || !image.height) return undefined;
  let region: Box = { x: 0, y: 0, width: image.width, height: image.height };
  let pixels = look(image, region, SURVEY_SIDE);
  const backdrop = findBackdrop(pixels);
  const longerSide = () => Math.max(region.width, region.height);

  for (let survey = 0; survey < 3; survey++) {
    if (survey > 0) pixels = look(image, region, SURVEY_SIDE);
    const strength = strengthOf(pixels, image, region, backdrop);
    const bounds = boundsOf(strength, backdrop ? Math.min(NOISE / 2, peakOf(strength) / 2) : 0);
    if (!bounds) break;
    region = narrow(region, strength, bounds);
    if (Math.max(bounds.width, bounds.height) > SURVEY_SIDE / 4) break;
  }

  const isBitmap = image instanceof ImageBitmap;
  const side = isBitmap ? Math.min(TRACE_SIDE, longerSide() * MAX_ENLARGEMENT) : TRACE_SIDE;
  pixels = look(image, region, side);
  const strength = strengthOf(pixels, image, region, backdrop);
  const peak = peakOf(strength);
  if (peak <= (backdrop ? NOISE : UNSEEN)) return undefined;
  const softness = isBitmap ? Math.max(side / longerSide(), 1) : 1;
  const cover = backdrop
    ? keyed(strength, peak, softness)
    : (crispCover(strength, peak / 2, peak, softness) ?? amplify(strength, 255 / peak));
  return { region, pixels, cover, onBackdrop: !!backdrop, softness, isJpeg };
}
