import type { Cell, Gpu } from '../../contract.js';
import { TileAtlas } from '../../tile-atlas.js';
import type { EmblemArtwork, Inlay, Placement } from './artwork.js';

/** A line of text is cut in two to suit a square tile. The halves overlap, so the cut is unseen. */
export const TEXT_TILE = { TEXT_TILE_SPAN: 42, TEXT_HALF_CENTRE: 19 };
/** Texels per pixel, at the least. Text is bent as it is read, which would blur it at one. */
const TEXT_FINENESS = 1.19;

/** What the browser paints for the emblems: logos in colour, and the ink of their texts. */
export class Inlays {
  readonly #logos: TileAtlas<Inlay>;
  readonly #texts: TileAtlas<Inlay>;
  readonly #fits = new WeakMap<Inlay, Placement>();
  #context?: OffscreenCanvasRenderingContext2D;

  constructor(gpu: Gpu) {
    this.#logos = new TileAtlas(gpu, 'rgba8unorm', (logo, side) => this.#paintLogo(logo, side));
    this.#texts = new TileAtlas(gpu, 'r8unorm', (text, side) => this.#paintText(text, side));
  }

  /** Each cell's tiles. A list and its texture are absent if no cell has one. */
  prepare(cells: readonly Cell<EmblemArtwork>[]) {
    const logos = cells.some(({ data }) => data.logo)
      ? cells.map(({ width, height, data: { logo, symbol, symbolAt } }) => {
          if (!logo || !symbol) return undefined;
          this.#fits.set(logo, symbol.fit);
          return this.#logos.request(logo, Math.min(width, height) * symbolAt.scale);
        })
      : undefined;
    const texts = cells.some(({ data }) => data.text)
      ? cells.map(({ width, height, data: { text } }) => {
          const pixels = (Math.min(width, height) * TEXT_TILE.TEXT_TILE_SPAN) / 100;
          return text && this.#texts.request(text.lettering, pixels * TEXT_FINENESS);
        })
      : undefined;
    const textures = {
      ...(logos && { uLogos: this.#logos.commit() }),
      ...(texts && { uTexts: this.#texts.commit() }),
    };
    return { logos, texts, textures };
  }

  /** A clear canvas, on which the tile is `span` units a side. */
  #begin(side: number, span: number): OffscreenCanvasRenderingContext2D {
    if (this.#context?.canvas.width !== side) {
      const context = new OffscreenCanvas(side, side).getContext('2d', {
        willReadFrequently: true,
      });
      if (!context) throw new Error('the browser has no memory for another canvas');
      this.#context = context;
    }
    this.#context.reset();
    this.#context.scale(side / span, side / span);
    return this.#context;
  }

  #paintLogo(logo: Inlay, side: number): ImageData {
    const context = this.#begin(side, 100);
    const { x, y, scale } = this.#fits.get(logo) as Placement;
    context.transform(scale, 0, 0, scale, x, y);
    logo.paint(context);
    return context.getImageData(0, 0, side, side);
  }

  #paintText(text: Inlay, side: number): Uint8Array {
    const { TEXT_TILE_SPAN: span, TEXT_HALF_CENTRE: centre } = TEXT_TILE;
    const context = this.#begin(side, span);
    context.translate(span / 2 + centre, span / 4);
    text.paint(context);
    context.translate(-2 * centre, span / 2);
    text.paint(context);
    const { data } = context.getImageData(0, 0, side, side);
    const ink = new Uint8Array(side * side);
    for (let at = 0; at < ink.length; at++) ink[at] = data[at * 4 + 3];
    return ink;
  }

  trim() {
    this.#logos.trim();
    this.#texts.trim();
    this.#context = undefined;
  }

  destroy() {
    this.#logos.destroy();
    this.#texts.destroy();
  }
}
