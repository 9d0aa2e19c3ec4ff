import type { TextureSource } from 'pixi.js';
import type { Gpu } from '../../contract.js';
import type { Picture } from './scene.js';

export interface Slot {
  x: number;
  y: number;
  page: number;
  width: number;
  height: number;
}

const MAX_PAGE_SIDE = 4096;

const powerOfTwo = (length: number) => 2 ** Math.ceil(Math.log2(length));

/**
 * Gives each picture a slot whose sides are powers of two and whose corner is a multiple of them.
 * Ordinary mipmaps then never mix two pictures, down to the slot's shorter side.
 */
function layOut(pictures: readonly Picture[], maxSide: number) {
  const slots = new Map<Picture, Slot>();
  let [area, longest] = [0, 1];
  for (const picture of pictures) {
    const [width, height] = [powerOfTwo(picture.width), powerOfTwo(picture.height)];
    slots.set(picture, { x: 0, y: 0, page: 0, width, height });
    area += width * height;
    longest = Math.max(longest, width, height);
  }
  if (longest > maxSide) {
    throw new Error(
      `one of the map's images is over this device's limit of ${maxSide} pixels a side`,
    );
  }
  const side = Math.max(longest, Math.min(powerOfTwo(Math.sqrt(area)), MAX_PAGE_SIDE, maxSide));
  let [x, y, page, shelf, width, height] = [0, 0, 0, 0, 1, 1];
  for (const slot of [...slots.values()].sort((a, b) => b.height - a.height || b.width - a.width)) {
    x = Math.ceil(x / slot.width) * slot.width;
    if (x + slot.width > side) [x, y, shelf] = [0, y + shelf, 0];
    if (y + slot.height > side) [y, page] = [0, page + 1];
    Object.assign(slot, { x, y, page });
    x += slot.width;
    shelf = Math.max(shelf, slot.height);
    [width, height] = [Math.max(width, x), Math.max(height, y + shelf)];
  }
  return { slots, width: powerOfTwo(width), height: powerOfTwo(height), pages: page + 1 };
}

function premultiplied(texel: number): number {
  const alpha = texel >>> 24;
  const scale = (shift: number) => Math.round((((texel >> shift) & 255) * alpha) / 255) << shift;
  return (alpha << 24) | scale(16) | scale(8) | scale(0);
}

/** Fills the rest of the slot by repeating the picture's edges, so that its mips stay opaque. */
function copyPicture(
  { pixels, x, y, width, height }: Picture,
  slot: Slot,
  to: Uint32Array,
  stride: number,
) {
  const from = new Uint32Array(pixels.data.buffer);
  for (let row = 0; row < slot.height; row++) {
    const start = (slot.y + row) * stride + slot.x;
    if (row >= height) {
      to.copyWithin(start, start - stride, start - stride + slot.width);
      continue;
    }
    const source = (y + row) * pixels.width + x;
    for (let column = 0; column < width; column++) {
      const texel = from[source + column];
      const alpha = texel >>> 24;
      to[start + column] = alpha === 255 ? texel : alpha && premultiplied(texel);
    }
    if (width < slot.width) to.fill(to[start + width - 1], start + width, start + slot.width);
  }
}

export function buildAtlas(
  gpu: Gpu,
  pictures: readonly Picture[],
): { texture: TextureSource; slots: Map<Picture, Slot> } {
  const { slots, width, height, pages } = layOut(pictures, gpu.maxTextureSize);
  const texels = new Uint32Array(width * height * pages);
  for (const [picture, slot] of slots) {
    copyPicture(picture, slot, texels.subarray(slot.page * width * height), width);
  }
  const texture = new gpu.pixi.BufferImageSource({
    resource: new Uint8Array(texels.buffer),
    width,
    height,
    arrayLayerCount: pages,
    viewDimension: '2d-array',
    format: 'rgba8unorm',
    alphaMode: 'premultiplied-alpha',
    autoGenerateMipmaps: true,
  });
  return { texture, slots };
}
