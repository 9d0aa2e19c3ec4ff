import type { TEXTURE_FORMATS, TextureSource } from 'pixi.js';
import type { Gpu, TexturePatch } from './contract.js';

/** Tiles are squares of 2^level texels, and sit on a grid of the smallest. */
export const MIN_TILE_LEVEL = 5;
export const MAX_TILE_LEVEL = 11;
const BLOCK = 2 ** MIN_TILE_LEVEL;
const MIN_LAYER_SIDE = 256;
/** An idle atlas with more texels than this is dropped: it is only a cache. */
const IDLE_TEXELS = 1024 * 1024;

/** One source at one resolution. */
export interface Tile<Source> {
  readonly source: Source;
  readonly side: number;
  /** For `atlasTile()` in the shader: block x and y (6 bits each), level (4 bits), then layer. */
  index: number;
  /** The texture that `index` refers to. */
  texture?: TextureSource;
}

/** Every other bit of a number: one axis of a position along a Z-order curve. */
function zOrderAxis(position: number): number {
  let axis = 0;
  for (let bit = 0; bit < 6; bit++) axis |= ((position >> (bit * 2)) & 1) << bit;
  return axis;
}

const blocksIn = (side: number) => (side / BLOCK) ** 2;

/** Generated pictures in a texture array, each made when it is first wanted at a size. */
export class TileAtlas<Source extends object> {
  #texture?: TextureSource;
  #usedBlocks = 0;
  readonly #tiles = new WeakMap<Source, Tile<Source>[]>();
  readonly #wanted = new Set<Tile<Source>>();

  constructor(
    readonly gpu: Gpu,
    readonly format: TEXTURE_FORMATS,
    readonly paint: (source: Source, side: number) => TexturePatch['texels'],
  ) {}

  get texture(): TextureSource | undefined {
    return this.#texture;
  }

  /** Asks for a tile of at least `texels` a side, within the limits. It is valid after `commit()`. */
  request(source: Source, texels: number): Tile<Source> {
    const level = Math.min(Math.max(Math.ceil(Math.log2(texels)), MIN_TILE_LEVEL), MAX_TILE_LEVEL);
    let levels = this.#tiles.get(source);
    if (!levels) this.#tiles.set(source, (levels = []));
    const tile = (levels[level] ??= { source, side: 2 ** level, index: 0 });
    this.#wanted.add(tile);
    return tile;
  }

  /** Uploads the requested tiles that are missing. If they don't fit, starts a new texture. */
  commit(): TextureSource | undefined {
    const wanted = [...this.#wanted].sort((a, b) => b.side - a.side);
    this.#wanted.clear();
    let texture = this.#texture;
    const missing = wanted.filter((tile) => !texture || tile.texture !== texture);
    if (missing.length === 0) return texture;
    if (!texture || !this.#hasRoom(texture, missing)) texture = this.#replaceTexture(wanted);
    for (const tile of wanted) if (tile.texture !== texture) this.#upload(texture, tile);
    return texture;
  }

  /** A square whose side is a power of two is a contiguous, aligned run of the Z-order curve. */
  #nextStart(side: number): number {
    return Math.ceil(this.#usedBlocks / blocksIn(side)) * blocksIn(side);
  }

  #hasRoom({ width, arrayLayerCount }: TextureSource, largestFirst: Tile<Source>[]): boolean {
    const largest = largestFirst[0].side;
    const end = largestFirst.reduce(
      (sum, { side }) => sum + blocksIn(side),
      this.#nextStart(largest),
    );
    return largest <= width && end <= blocksIn(width) * arrayLayerCount;
  }

  #replaceTexture(largestFirst: Tile<Source>[]): TextureSource {
    this.destroy();
    const needed = largestFirst.reduce((sum, tile) => sum + tile.side ** 2, 0);
    const total = needed + Math.min(Math.max(needed, MIN_LAYER_SIDE ** 2 / 2), IDLE_TEXELS * 4);
    let side = Math.max(largestFirst[0].side, MIN_LAYER_SIDE);
    while (total / side ** 2 > this.gpu.maxTextureLayers) side *= 2;
    if (side > 2 ** MAX_TILE_LEVEL) throw new Error('too many different pictures at once');
    return (this.#texture = new this.gpu.pixi.TextureSource({
      width: side,
      height: side,
      arrayLayerCount: Math.ceil(total / side ** 2),
      viewDimension: '2d-array',
      format: this.format,
    }));
  }

  #upload(texture: TextureSource, tile: Tile<Source>) {
    const { source, side } = tile;
    const start = this.#nextStart(side);
    this.#usedBlocks = start + blocksIn(side);
    const layer = Math.floor(start / blocksIn(texture.width));
    const position = start % blocksIn(texture.width);
    const [x, y] = [zOrderAxis(position), zOrderAxis(position >> 1)];
    const texels = this.paint(source, side);
    this.gpu.patch(texture, {
      x: x * BLOCK,
      y: y * BLOCK,
      layer,
      width: side,
      height: side,
      texels,
    });
    tile.index = x | (y << 6) | (Math.log2(side) << 12) | (layer << 16);
    tile.texture = texture;
  }

  trim() {
    const texture = this.#texture;
    if (texture && texture.width ** 2 * texture.arrayLayerCount > IDLE_TEXELS) this.destroy();
  }

  /** Frees the texture. The atlas can be used again. */
  destroy() {
    this.#texture?.destroy();
    this.#texture = undefined;
    this.#usedBlocks = 0;
  }
}
