import { OnedrawError } from '../onedraw-error.js';

const MAX_SIDE = 16384;
const MAX_PIXELS = 8192 * 8192;

/** `createImageBitmap` takes every kind of image file but this one. */
async function svgImage(file: Blob): Promise<HTMLImageElement> {
  const image = new Image();
  image.src = URL.createObjectURL(file);
  await image.decode().finally(() => URL.revokeObjectURL(image.src));
  return image;
}

/** An image of any size. */
export async function toBitmap(file: Blob, name: string, options: ImageBitmapOptions = {}) {
  try {
    return await createImageBitmap(
      file.type.includes('svg') ? await svgImage(file) : file,
      options,
    );
  } catch (cause) {
    const found = file.type.includes('html') ? 'an HTML page' : 'damaged, or of an unknown type';
    const message = `${name} couldn't be read as an image: it is ${found}. Check the path and the file.`;
    throw new OnedrawError('invalid-image', message, { cause });
  }
}

export async function decodeImage(file: Blob, name: string, options?: ImageBitmapOptions) {
  const image = await toBitmap(file, name, options);
  const { width, height } = image;
  if (Math.max(width, height) <= MAX_SIDE && width * height <= MAX_PIXELS) return image;
  image.close();
  const message = `${name} is ${width} × ${height}, and the limit is ${MAX_SIDE} a side and 8192 × 8192 in all. Use a smaller image.`;
  throw new OnedrawError('too-large', message);
}
