import { nameOf, type FileSource } from '../../base/files/fetch-file.js';
import type { FileContext } from '../../base/files/file-reading.js';
import { loadFile, toSource, type LoadOptions } from '../../base/files/load-file.js';
import { SharedLoads } from '../../base/files/shared-loads.js';
import { OnedrawError } from '../../base/onedraw-error.js';
import type { Charge } from '../design/parts/symbols.js';
import type { SymbolOptions } from '../design/registry.js';
import { engrave } from './engrave.js';
import { findArt, type Art } from './find-art.js';
import { silhouetteOf, toLogo } from './logo.js';
import { openImage, signatureOf, type OpenImage } from './open-image.js';
import { filled } from './raster.js';
import { trace } from './trace.js';

const JPEG = '255,216';
const MAX_BYTES = 32 * 2 ** 20;
/** Hundreds of large images, all decoded at once, would take gigabytes. */
const DECODED_AT_ONCE = 8;

const MASKS = { mono: engrave, color: silhouetteOf, solid: (art: Art) => filled(art.cover) };
type Treatment = keyof typeof MASKS;

const loads = new SharedLoads<Charge>();
const lanes: Promise<unknown>[] = Array.from({ length: DECODED_AT_ONCE }, () => Promise.resolve());

function inTurn<Result>(work: () => Promise<Result>): Promise<Result> {
  const result = (lanes.shift() as Promise<unknown>).then(work);
  lanes.push(
    result.then(
      () => {},
      () => {},
    ),
  );
  return result;
}

function toCharge(image: OpenImage, name: string, treatment: Treatment, isJpeg: boolean): Charge {
  const art = findArt(image, isJpeg);
  if (art) {
    const mask = MASKS[treatment](art);
    const path = trace(mask);
    if (path)
      return {
        name,
        path,
        logo: treatment === 'color' ? toLogo(image, art, mask, path) : undefined,
      };
  }
  const message = `${name} is blank: it is transparent, or all one colour. Use an image with a shape in it; an SVG can't draw on other files.`;
  throw new OnedrawError('blank-image', message);
}

async function load(source: FileSource, treatment: Treatment, options: LoadOptions) {
  const read = (file: Blob, { name, signal }: FileContext) =>
    inTurn(async () => {
      signal.throwIfAborted();
      const isJpeg = (await signatureOf(file)) === JPEG;
      const image = await openImage(file, name);
      try {
        return toCharge(image, name, treatment, isJpeg);
      } finally {
        if (image instanceof ImageBitmap) image.close();
      }
    });
  try {
    const format = { loads, maxBytes: MAX_BYTES, read };
    return await loadFile(source, format, { ...options, variant: treatment });
  } catch (cause) {
    const context = `${nameOf(source)} couldn't be read as an image`;
    throw OnedrawError.from(cause, 'invalid-image', context);
  }
}

export const loadSymbol = (source: FileSource, options: LoadOptions & SymbolOptions) =>
  load(toSource(source), options.mode ?? 'mono', options);

export const loadOutline = (source: FileSource, options: LoadOptions) =>
  load(source, 'solid', options);
