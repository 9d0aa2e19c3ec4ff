import { COIN_CONSTANTS, METAL_COUNT } from '../../../shaders/coin-layout.js';
import { MAX_TILE_LEVEL, MIN_TILE_LEVEL, type Tile, type TileAtlas } from '../../tile-atlas.js';
import type { CoinScene, Flipbook } from './scene.js';

const { FRAME_PADDING, FRAME_STRETCH } = COIN_CONSTANTS;

export const LEVELS = MAX_TILE_LEVEL - MIN_TILE_LEVEL + 1;

export const columnsOf = ({ frames }: Flipbook) => Math.ceil(Math.sqrt(frames));

/** All of a flipbook's frames, in a square grid. */
export function paintSheet(flipbook: Flipbook, side: number): OffscreenCanvas {
  const canvas = new OffscreenCanvas(side, side);
  const context = canvas.getContext('2d', { willReadFrequently: true });
  if (!context) throw new Error('the browser has no memory for the sprite sheet');
  const columns = columnsOf(flipbook);
  const pitch = Math.floor(side / columns);
  for (let frame = 0; frame < flipbook.frames; frame++) {
    context.save();
    const [column, row] = [frame % columns, Math.floor(frame / columns)];
    context.translate(column * pitch + FRAME_PADDING, row * pitch + FRAME_PADDING);
    flipbook.paint(context, frame, Math.min(pitch - 2 * FRAME_PADDING, flipbook.nativeSide));
    context.restore();
  }
  return canvas;
}

/**
 * For each metal and each level, the sheet that the shader should use. They stand in for mipmaps,
 * and only those that some coin's size calls for are painted.
 */
export function requestSheets(
  atlas: TileAtlas<Flipbook>,
  { coins, coinSize, flipbooks, metal }: CoinScene,
  pixelsPerUnit: number,
): Tile<Flipbook>[] {
  const texelsFor = (size: number) => {
    const frame = Math.min((size * pixelsPerUnit) / FRAME_STRETCH, flipbooks[0].nativeSide);
    return (Math.max(frame, 1) + 2 * FRAME_PADDING) * columnsOf(flipbooks[0]);
  };
  const least = texelsFor(Math.min(coinSize, coins.smallest));
  const most = texelsFor(Math.max(coinSize, coins.largest));
  return Array.from({ length: METAL_COUNT * LEVELS }, (_, entry) => {
    const own = Math.floor(entry / LEVELS);
    const texels = 2 ** (MIN_TILE_LEVEL + (entry % LEVELS));
    const flipbook = flipbooks[coins.metals & (1 << own) ? own : metal];
    return atlas.request(flipbook, Math.min(Math.max(texels, least), most));
  });
}
