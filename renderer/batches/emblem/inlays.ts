import { FINISH } from '../../../shaders/emblem-finish.js';
import type { Cell, Gpu } from '../../contract.js';
import { TileAtlas } from '../../tile-atlas.js';
import type { EmblemArtwork, Figure, Lettering } from './artwork.js';

/** A text's texels per pixel, at the least. It is bent as it is read, which would blur it at one. */
const TEXT_FINENESS = 1.19;

/** The tiles that the browser paints for the emblems: logos in colour, and the ink of texts. */
export class Inlays {
  readonly #logos: TileAtlas<Required<Figure>>;
  readonly #texts: TileAtlas<Required<Lettering>>;

  constructor(gpu: Gpu) {
    this.#logos = new TileAtlas(gpu, 'rgba8unorm', ({ logo, fit }, side) => logo.texels(side, fit));
    this.#texts = new TileAtlas(gpu, 'r8unorm', (lettering, side) => lettering.texels(side));
  }

  get textures() {
    return [this.#logos.texture, this.#texts.texture];
  }

  /** The tiles by cell. A list is empty, and its texture absent, if no cell has one. */
  prepare(cells: readonly Cell<EmblemArtwork>[]) {
    const logos: { index: number }[] = [];
    const texts: { index: number }[] = [];
    cells.forEach(({ width, height, data: { symbol, symbolAt, text } }, cell) => {
      const pixels = Math.min(width, height);
      if (symbol?.logo) {
        logos[cell] = this.#logos.request(symbol as Required<Figure>, pixels * symbolAt.scale);
      }
      if (text) {
        const texels = (pixels / 100) * FINISH.TEXT_TILE_SPAN * TEXT_FINENESS;
        texts[cell] = this.#texts.request(text.lettering as Required<Lettering>, texels);
      }
    });
    const [withLogo, withText] = [logos.length > 0, texts.length > 0];
    const textures = {
      ...(withLogo && { uLogos: this.#logos.commit() }),
      ...(withText && { uTexts: this.#texts.commit() }),
    };
    return { logos, texts, withLogo, withText, textures };
  }

  trim() {
    this.#logos.trim();
    this.#texts.trim();
  }

  destroy() {
    this.#logos.destroy();
    this.#texts.destroy();
  }
}
