import type { Size } from './content-box.js';
import type { PictureLedger } from './stage/picture-ledger.js';

/** Copies the cell at `x`, `y` into a canvas of the cell's size. */
export function putCell(
  canvas: HTMLCanvasElement,
  image: ImageData,
  x: number,
  y: number,
): boolean {
  // This keeps the canvas off the GPU, where a thousand small uploads would cost far more.
  const context = canvas.getContext('2d', { willReadFrequently: true });
  context?.putImageData(image, -x, -y, x, y, canvas.width, canvas.height);
  return !!context;
}

/** What an element shows: its canvas, a substitute, or else its fallback slot. */
export class Picture {
  /** The canvas's size in pixels; 0 without one. */
  width = 0;
  height = 0;
  /** Whether the canvas takes bitmaps, which live on the GPU. */
  streamed = false;
  #canvas?: HTMLCanvasElement;
  #shown?: Element;
  #pinned = false;

  constructor(
    readonly root: ShadowRoot,
    readonly ledger: PictureLedger,
  ) {}

  showPixels(image: ImageData, x: number, y: number, width: number, height: number): boolean {
    return putCell(this.#sizedCanvas(width, height, false), image, x, y);
  }

  showBitmap(bitmap: ImageBitmap): boolean {
    const context = this.#sizedCanvas(bitmap.width, bitmap.height, true).getContext(
      'bitmaprenderer',
    );
    context?.transferFromImageBitmap(bitmap);
    return !!context;
  }

  showSubstitute(substitute: Element) {
    this.#dropCanvas();
    this.#show(substitute);
  }

  /** Shows the fallback. */
  clear() {
    if (this.#shown?.localName === 'slot') return;
    this.#dropCanvas();
    this.#show(Object.assign(document.createElement('slot'), { name: 'fallback' }));
  }

  /** Gives the picture a size of its own, for an element that has no box for it to fill. */
  pin(size: Size | undefined) {
    if (!size && !this.#pinned) return;
    this.#pinned = !!size;
    if (!this.#shown) return;
    (this.#shown as HTMLElement).style.cssText = size
      ? `display: inline; width: ${size.width}px; height: ${size.height}px`
      : '';
  }

  #show(element: Element) {
    if (this.#shown) this.#shown.replaceWith(element);
    else this.root.append(element);
    this.#shown = element;
  }

  #sizedCanvas(width: number, height: number, streamed: boolean): HTMLCanvasElement {
    // A canvas keeps the first kind of context that it is given.
    if (streamed !== this.streamed) this.#dropCanvas();
    const canvas = this.#canvas ?? document.createElement('canvas');
    this.#resize(canvas, width, height);
    if (!this.#canvas) this.#show((this.#canvas = canvas));
    this.streamed = streamed;
    return canvas;
  }

  #resize(canvas: HTMLCanvasElement, width: number, height: number) {
    this.ledger.bytes += (width * height - this.width * this.height) * 4;
    if (width !== this.width) canvas.width = this.width = width;
    if (height !== this.height) canvas.height = this.height = height;
  }

  /** Shrinking frees the pixels now, instead of at some later garbage collection. */
  #dropCanvas() {
    if (this.#canvas) this.#resize(this.#canvas, 0, 0);
    this.#canvas = undefined;
    this.streamed = false;
  }
}
