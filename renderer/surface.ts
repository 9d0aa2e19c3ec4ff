import type { RenderTarget, TEXTURE_FORMATS, WebGLRenderer } from 'pixi.js';
import type { Job, PassFormat } from './contract.js';
import type { Sheet } from './pack-cells.js';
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
  lastUsed = -Infinity;
  #target?: RenderTarget;
  #image?: ImageData;
  #hasStreamed = false;

  constructor(
    readonly renderer: WebGLRenderer,
    readonly format: PassFormat,
    readonly attachments: readonly TEXTURE_FORMATS[] = ['bgra8unorm'],
  ) {}

  get pixelBytes(): number {
    const samples = this.format.antialias ? 4 : 1;
    return 4 * ((this.format.depth ? 2 : 1) * samples + Number(samples > 1));
  }

  /** Clears and binds a target of at least this size, and returns it. */
  begin(width: number, height: number): RenderTarget {
    this.lastUsed = performance.now();
    let target = this.#target;
    const fits = target && target.width >= width && target.height >= height;
    if (
      !target ||
      !fits ||
      target.width * target.height > Math.max(4 * width * height, SMALL_AREA)
    ) {
      this.#dropTarget();
      const { depth, antialias } = this.format;
      const colorTextures = this.attachments.map(
        (format) => new pixi.TextureSource({ width, height, format, antialias }),
      );
      this.#target = target = new pixi.RenderTarget({ colorTextures, depth });
    }
    this.renderer.renderTarget.bind({ target, clear: true });
    // Pixi leaves this until culling is next on, but `gl_FrontFacing` depends on it too.
    this.renderer.state.setFrontFace(this.renderer.state['_frontFace'] as boolean);
    return target;
  }

  /** Takes the target once it is drawn, and returns the one that has the pictures. */
  finish?(target: RenderTarget, sheet: Sheet<Job>): RenderTarget;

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
    const canvas = this.#sizeCanvas(width, height);
    blitToCanvas(this.renderer, target, x, y);
    return canvas.transferToImageBitmap();
  }

  /** A new size, and Chromium's first hand-over of a bitmap, wait for all drawing so far. So they go first. */
  expectBitmap(width: number, height: number) {
    if (!this.#hasStreamed) {
      this.#hasStreamed = true;
      const bitmap = this.#sizeCanvas(1, 1).transferToImageBitmap();
      document
        .createElement('canvas')
        .getContext('bitmaprenderer')
        ?.transferFromImageBitmap(bitmap);
    }
    this.#sizeCanvas(width, height);
  }

  #sizeCanvas(width: number, height: number): OffscreenCanvas {
    const canvas = this.renderer.gl.canvas as OffscreenCanvas;
    if (canvas.width !== width) canvas.width = width;
    if (canvas.height !== height) canvas.height = height;
    return canvas;
  }

  destroy() {
    this.#dropTarget();
  }

  #dropTarget() {
    const textures = this.#target?.colorTextures ?? [];
    this.#target?.destroy();
    for (const texture of textures) texture.destroy();
    this.#target = this.#image = undefined;
  }
}
