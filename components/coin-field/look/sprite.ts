import type { Flipbook } from '../../../renderer/batches/coins/scene.js';
import { isBlank } from '../../base/attribute-values.js';
import type { FileFormat } from '../../base/file-element.js';
import { decodeImage } from '../../base/files/decode-image.js';
import { SharedLoads } from '../../base/files/shared-loads.js';
import { OnedrawError, quote } from '../../base/onedraw-error.js';
import { scratchContext } from '../../base/scratch-canvas.js';

const MAX_FRAMES = 256;

interface Grid {
  columns: number;
  rows: number;
  frames: number;
}

/** Shrinks by halves to within twice `scale`. In one step, Firefox skips most of the pixels. */
function halved(image: OffscreenCanvas, scale: number): OffscreenCanvas {
  if (scale >= 0.5) return image;
  const half = scratchContext(Math.ceil(image.width / 2), Math.ceil(image.height / 2));
  half.drawImage(image, 0, 0, half.canvas.width, half.canvas.height);
  return halved(half.canvas, scale * 2);
}

function readGrid(frames: unknown, { width, height }: ImageBitmap): Grid {
  const strip = (count: number) =>
    width >= height
      ? { columns: count, rows: 1, frames: count }
      : { columns: 1, rows: count, frames: count };
  if (isBlank(frames)) {
    const squares = Math.max(width, height) / Math.min(width, height);
    return strip(Number.isInteger(squares) && squares <= MAX_FRAMES ? squares : 1);
  }
  const text = String(frames).trim();
  const [, columns, rows, used] = (/^(\d+)\s*[x×]\s*(\d+)(?:\s*:\s*(\d+))?$/i.exec(text) ?? []).map(
    Number,
  );
  if (columns) return { columns, rows, frames: Number.isNaN(used) ? columns * rows : used };
  const count = /^\d+$/.test(text) ? Number(text) : 0;
  // A count alone may also describe a full grid of square frames.
  const across = Math.sqrt((count * width) / height);
  const isGrid = Number.isInteger(across) && count % across === 0 && width % across === 0;
  return isGrid ? { columns: across, rows: count / across, frames: count } : strip(count);
}

/** A user's image, cut into frames. */
export class Sprite {
  readonly #cuts = new Map<string, Flipbook>();

  constructor(
    readonly image: ImageBitmap,
    readonly name: string,
  ) {}

  /** The same object for the same cut, so that fields share its sheets. */
  flipbook(frames: unknown, pixelated: boolean): Flipbook {
    const grid = readGrid(frames, this.image);
    const { width, height } = this.image;
    const cells = grid.columns * grid.rows;
    if (!(grid.frames >= 1 && grid.frames <= Math.min(cells, MAX_FRAMES))) {
      const message = `frames ${quote(frames)} must be a count such as "8", a grid such as "4x2", or a grid and a count such as "4x2:7", with at most ${MAX_FRAMES} frames.`;
      throw new OnedrawError('invalid-value', message);
    }
    if (width % grid.columns !== 0 || height % grid.rows !== 0) {
      const message = `frames ${quote(frames)} doesn't divide ${this.name}, which is ${width} × ${height}, into whole pixels. Check the count, or give a grid such as "4x2".`;
      throw new OnedrawError('invalid-value', message);
    }
    const key = JSON.stringify([grid, pixelated]);
    const flipbook = this.#cuts.get(key) ?? this.#cut(grid, pixelated);
    this.#cuts.set(key, flipbook);
    return flipbook;
  }

  #cut({ columns, rows, frames }: Grid, pixelated: boolean): Flipbook {
    const { image } = this;
    const [width, height] = [image.width / columns, image.height / rows];
    const nativeSide = Math.max(width, height);
    return {
      frames,
      nativeSide,
      pixelated,
      paint(context, frame, side) {
        // Scaled straight from the sheet, a frame would pick up the edges of its neighbours.
        const alone = scratchContext(width, height);
        const [left, top] = [(frame % columns) * width, Math.floor(frame / columns) * height];
        alone.drawImage(image, -left, -top);
        context.imageSmoothingQuality = 'high';
        context.scale(side / nativeSide, side / nativeSide);
        const source = halved(alone.canvas, side / nativeSide);
        context.drawImage(source, (nativeSide - width) >> 1, nativeSide - height, width, height);
      },
    };
  }
}

export const SPRITE_FORMAT: FileFormat<Sprite> = {
  maxBytes: 64 * 2 ** 20,
  loads: new SharedLoads(),
  read: async (file, { name }) => new Sprite(await decodeImage(file, name), name),
};
