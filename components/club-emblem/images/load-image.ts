import { fetchFile, nameOf, type FileSource } from '../../base/files/fetch-file.js';
import { identity } from '../../base/files/file-reading.js';
import { isBlob } from '../../base/files/is-blob.js';
import { SharedLoads, type Progress } from '../../base/files/shared-loads.js';
import { OnedrawError } from '../../base/onedraw-error.js';
import type { Charge } from '../design/parts/symbols.js';
import type { PartOptions, SymbolOptions } from '../design/registry.js';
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

interface LoadOptions extends PartOptions {
  signal?: AbortSignal;
  afresh?: boolean;
  onProgress?: Progress;
}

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
  const { signal = new AbortController().signal, afresh, onProgress = () => {} } = options;
  const withCookies = options.crossOrigin?.trim().toLowerCase() === 'use-credentials';
  const request = {
    credentials: withCookies ? 'include' : 'same-origin',
    cache: afresh ? 'no-cache' : 'default',
    maxBytes: MAX_BYTES,
  } as const;
  const name = nameOf(source);
  const start = async (signal: AbortSignal, onProgress: Progress) => {
    const { blob } = await fetchFile(source, name, { ...request, signal, onProgress });
    return inTurn(async () => {
      signal.throwIfAborted();
      const isJpeg = (await signatureOf(blob)) === JPEG;
      const image = await openImage(blob, name);
      try {
        return toCharge(image, name, treatment, isJpeg);
      } finally {
        if (image instanceof ImageBitmap) image.close();
      }
    });
  };
  try {
    signal.throwIfAborted();
    const file = isBlob(source) ? identity(source) : new URL(source, document.baseURI).href;
    const key = JSON.stringify([file, treatment, withCookies]);
    if (afresh) loads.forget(key);
    return await loads.join(key, start, signal, onProgress);
  } catch (cause) {
    throw OnedrawError.from(cause, 'invalid-image', `${name} couldn't be read as an image`);
  }
}

export const loadSymbol = (source: FileSource, options: LoadOptions & SymbolOptions) =>
  load(source, options.mode ?? 'mono', options);

export const loadOutline = (source: FileSource, options: LoadOptions) =>
  load(source, 'solid', options);
