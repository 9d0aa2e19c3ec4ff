import { decodeImage } from '../../base/files/decode-image.js';
import { nameOf } from '../../base/files/fetch-file.js';
import { isA, isBlob } from '../../base/is-a.js';
import { OnedrawError } from '../../base/onedraw-error.js';
import { channels, fromHex } from '../../base/rgba.js';
import { scratchContext } from '../../base/scratch-canvas.js';
import type { MapImage } from '../model/map-model.js';

/** The pixels of all a map's images together. */
const MAX_PIXELS = 2 ** 27;

function removeColor({ data }: ImageData, color: string) {
  const [red, green, blue] = channels(fromHex(color));
  for (let at = 0; at < data.length; at += 4) {
    if (data[at] === red && data[at + 1] === green && data[at + 2] === blue) data[at + 3] = 0;
  }
}

/** Loads each of a map's images once. */
export class MapImages {
  readonly #loads = new Map<MapImage['source'], Map<string | undefined, Promise<ImageData>>>();
  #pixels = 0;

  constructor(readonly fetch: (path: string) => Promise<Blob>) {}

  get({ source, transparentColor }: MapImage): Promise<ImageData> {
    const versions = this.#loads.get(source) ?? new Map<string | undefined, Promise<ImageData>>();
    const load = versions.get(transparentColor) ?? this.#load(source, transparentColor);
    this.#loads.set(source, versions.set(transparentColor, load));
    return load;
  }

  async #load(source: MapImage['source'], transparentColor?: string): Promise<ImageData> {
    const bitmap = await this.#decode(source);
    const { width, height } = bitmap;
    if ((this.#pixels += width * height) > MAX_PIXELS) {
      const message = `The map's images have over ${MAX_PIXELS} pixels in all. Use fewer or smaller ones.`;
      throw new OnedrawError('too-large', message);
    }
    const context = scratchContext(width, height);
    context.drawImage(bitmap, 0, 0);
    bitmap.close();
    const pixels = context.getImageData(0, 0, width, height);
    if (transparentColor) removeColor(pixels, transparentColor);
    return pixels;
  }

  async #decode(source: MapImage['source']): Promise<ImageBitmap> {
    if (typeof source === 'string' || isBlob(source)) {
      const file = isBlob(source) ? source : await this.fetch(source);
      // Map editors show the file's own numbers, and a colour key has to match them.
      return decodeImage(file, nameOf(source), { colorSpaceConversion: 'none' });
    }
    if (isA(source, 'HTMLImageElement')) await source.decode();
    return createImageBitmap(source);
  }
}
