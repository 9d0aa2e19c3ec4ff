import type { RenderTarget, WebGLRenderer } from 'pixi.js';
import type { PassFormat } from './contract.js';
import { pixi } from './pixi.js';
import { blitToCanvas, readPixels } from './raw-gl.js';

/** Below this many pixels, an oversize surface is cheaper to clear than to replace. */
const SMALL_AREA = 512 * 512;

/** 255 / alpha, in 16.16 fixed point. */
const RECIPROCALS = Uint32Array.from({ length: 256 }, (_, alpha) => Math.round(0xff0000 / alpha));

function unpremultiply({ data }: ImageData) {
  for (let at = 0; at < data.length; at += 4) {
    const alpha = data[at + 3];
    if (alpha === 0 || alpha === 255) continue;
    const scale = RECIPROCALS[alpha];
    data[at] = (data[at] * scale + 0x8000) >>> 16;
    data[at + 1] = (data[at + 1] * scale + 0x8000) >>> 16;
    data[at + 2] = (data[at + 2] * scale + 0x8000) >>> 16;
  }
}

/** The render target for one pass format, sized to the work, and the two ways out of it. */
export class Surface {
  #target?: RenderTarget;
  #image?: ImageData;

  constructor(
    readonly renderer: WebGLRenderer,
    readonly format: PassFormat,
  ) {}

  /** Clears and binds a target of at least this size, and returns it. */
  begin(width: number, height: number): RenderTarget {
    let target = this.#target;
    const fits = target && target.width >= width && target.height >= height;
    if (
      !target ||
      !fits ||
      target.width * target.height > Math.max(4 * width * height, SMALL_AREA)
    ) {
      this.destroy();
      this.#target = target = new pixi.RenderTarget({ width, height, ...this.format });
    }
    this.renderer.renderTarget.bind({ target, clear: true });
    return target;
  }

  /** The top left of the finished target, with the straight alpha that canvases take. */
  read(target: RenderTarget, width: number, height: number): ImageData {
    let image = this.#image;
    if (image?.width !== width || image.height !== height) {
      this.#image = image = new ImageData(width, height);
    }
    readPixels(this.renderer, target, image);
    unpremultiply(image);
    return image;
  }

  /** One cell of the finished target, without leaving the GPU. */
  bitmap(target: RenderTarget, x: number, y: number, width: number, height: number): ImageBitmap {
    const canvas = this.renderer.gl.canvas as OffscreenCanvas;
    if (canvas.width !== width) canvas.width = width;
    if (canvas.height !== height) canvas.height = height;
    blitToCanvas(this.renderer, target, x, y);
    return canvas.transferToImageBitmap();
  }

  destroy() {
    this.#target?.destroy();
    this.#target = this.#image = undefined;
  }
}
