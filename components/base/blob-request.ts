import type { Job } from '../../renderer/contract.js';
import { isBlank } from './attribute-values.js';
import { pixelSize, type Size } from './content-box.js';
import { OnedrawError, quote } from './onedraw-error.js';
import { putCell } from './picture.js';
import { noCanvasMemory } from './scratch-canvas.js';

export interface BlobOptions {
  /** In pixels. With only one of the two, the other keeps the element's proportions. */
  width?: number;
  height?: number;
  /** A type that the browser can encode. Default: `image/png`. */
  type?: string;
  /** From 0 to 1, for lossy types. */
  quality?: number;
}

export const MAX_SIDE = 8192;

/** One call of `toBlob()`, from its options to its file. */
export class BlobRequest {
  readonly #result = Promise.withResolvers<Blob>();
  readonly promise = this.#result.promise;
  readonly reject = this.#result.reject;
  /** The element's snapshot at the time of the call, if it had one. */
  data: unknown;

  constructor(readonly options: BlobOptions) {
    for (const side of ['width', 'height'] as const) {
      const value = options[side];
      if (isBlank(value) || (Number(value) >= 1 && Number(value) <= MAX_SIDE)) continue;
      const message = `toBlob: ${side} ${quote(value)} must be a number from 1 to ${MAX_SIDE}.`;
      throw new OnedrawError('invalid-value', message);
    }
  }

  size(own: Size, pixelRatio: number, maxSide = MAX_SIDE): Size {
    const { width, height } = this.options;
    if (!width && !height) return pixelSize(own, pixelRatio, maxSide);
    const scale = width ? width / own.width : Number(height) / own.height;
    const size = pixelSize(width && height ? { width, height } : own, width && height ? 1 : scale);
    if (Math.max(size.width, size.height) <= maxSide) return size;
    const message = `toBlob: ${size.width} × ${size.height} is past this device's limit of ${maxSide} a side. Ask for less.`;
    throw new OnedrawError('too-large', message);
  }

  /** The receiving half of a job. */
  receiver(size: Size, onAnswer: () => void): Pick<Job, 'takePixels' | 'fail'> {
    return {
      takePixels: (image, x, y) => {
        onAnswer();
        this.#encode(size, (canvas) => putCell(canvas, image, x, y));
      },
      fail: (cause) => {
        onAnswer();
        this.reject(
          OnedrawError.from(cause, 'draw-failed', "toBlob: the picture couldn't be drawn"),
        );
      },
    };
  }

  /** Makes the file from a substitute picture instead. */
  async fromSvg(svg: Element, size: Size) {
    svg.setAttribute('width', String(size.width));
    svg.setAttribute('height', String(size.height));
    const image = new Image();
    image.src = `data:image/svg+xml,${encodeURIComponent(new XMLSerializer().serializeToString(svg))}`;
    await image.decode();
    this.#encode(size, (canvas) => {
      const context = canvas.getContext('2d');
      context?.drawImage(image, 0, 0);
      return !!context;
    });
  }

  #encode(size: Size, paint: (canvas: HTMLCanvasElement) => boolean) {
    const canvas = Object.assign(document.createElement('canvas'), size);
    if (!paint(canvas)) return this.reject(noCanvasMemory());
    const { type, quality } = this.options;
    const done = (blob: Blob | null) => {
      canvas.width = 0;
      if (blob) this.#result.resolve(blob);
      else this.reject(noCanvasMemory());
    };
    canvas.toBlob(done, type, quality);
  }
}
