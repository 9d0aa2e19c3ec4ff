import type { Logo } from '../../../renderer/batches/emblem/artwork.js';
import { fromChannels, type Rgba } from '../../base/rgba.js';
import { scratchContext } from '../../base/scratch-canvas.js';
import { drawRegion, rasterise, type Art } from './find-art.js';
import type { OpenImage } from './open-image.js';
import { amplify, blurred, filled, HALF, type Box, type Mask } from './raster.js';

/** How deep a band inside the silhouette its colour is taken from, in pixels. */
const EDGE_INSET = 6;
const MAX_KEPT_SIDE = 512;

function edgeColor({ data }: ImageData, { values }: Mask): Rgba {
  let [red, green, blue, count] = [0, 0, 0, 0];
  for (let at = 0; at < values.length; at++) {
    const nearEdge = !(values[at - EDGE_INSET] > HALF && values[at + EDGE_INSET] > HALF);
    if (values[at] < HALF || !nearEdge) continue;
    red += data[at * 4];
    green += data[at * 4 + 1];
    blue += data[at * 4 + 2];
    count++;
  }
  return fromChannels(red / count, green / count, blue / count, 255);
}

/** Only the art of a bitmap is kept, at a size that hundreds of them can afford. */
function kept(image: OpenImage, region: Box): [OpenImage, Box] {
  if (!(image instanceof ImageBitmap)) return [image, region];
  const side = Math.min(Math.max(region.width, region.height), MAX_KEPT_SIDE);
  const bitmap = rasterise(image, region, side).canvas.transferToImageBitmap();
  return [bitmap, { x: 0, y: 0, width: bitmap.width, height: bitmap.height }];
}

/** Made apart from `toLogo`, so that its functions keep none of the working pictures alive. */
function painter([image, region]: [OpenImage, Box], width: number, height: number, clip: string) {
  const paint = (context: OffscreenCanvasRenderingContext2D) => {
    drawRegion(context, image, region, { width, height });
    // A clip would leave a jagged edge.
    context.globalCompositeOperation = 'destination-in';
    if (clip) context.fill(new Path2D(clip));
  };
  const texels: Logo['texels'] = (side, { x, y, scale }) => {
    const context = scratchContext(side, side);
    context.scale(side / 100, side / 100);
    context.transform(scale, 0, 0, scale, x, y);
    paint(context);
    return context.getImageData(0, 0, side, side);
  };
  let href: string | undefined;
  const toImage = () => {
    if (!href) {
      const context = scratchContext(width, height);
      paint(context);
      const canvas = Object.assign(document.createElement('canvas'), { width, height });
      canvas.getContext('2d')?.drawImage(context.canvas, 0, 0);
      href = canvas.toDataURL();
    }
    return { href, width, height };
  };
  return { texels, toImage };
}

/** Art on a backdrop keeps what it encloses, and loses the fringe where the two are blended. */
export const silhouetteOf = ({ cover, onBackdrop, softness }: Art): Mask =>
  onBackdrop ? amplify(blurred(filled(cover), Math.round(softness)), 4, -765) : cover;

/** The art in its own colours. `path` is the outline of `silhouette`. */
export function toLogo(image: OpenImage, art: Art, silhouette: Mask, path: string): Logo {
  const { width, height } = silhouette;
  return {
    ...painter(kept(image, art.region), width, height, art.onBackdrop ? path : ''),
    edgeColor: edgeColor(art.pixels, silhouette),
  };
}
