import type { TextureSource } from 'pixi.js';
import type { Gpu } from '../../contract.js';
import type { Figure } from './artwork.js';
import { distanceField } from './distance-field.js';

/** The smallest field's side, and the grid that all fields sit on. */
export const FIELD_BLOCK = 32;
const MAX_FIELD_SIDE = 1024;
const MIN_LAYER_SIDE = 256;
/** An idle atlas with more texels than this is dropped: fields are only a cache. */
const IDLE_TEXELS = 1024 * 1024;

/** Stands in for a part that an emblem lacks. */
const NOTHING: Figure = { paths: [], layers: [], fit: { x: 0, y: 0, scale: 1 } };

/** A figure's field at one resolution. */
export interface Field {
  readonly figure: Figure;
  readonly side: number;
  readonly reach: number;
  /** Block x and y (5 bits each), log2 of the side (4 bits), then the layer. -1 until uploaded. */
  index: number;
}

/** Every other bit of a number: one axis of a position along a Z-order curve. */
function zOrderAxis(position: number): number {
  let axis = 0;
  for (let bit = 0; bit < 5; bit++) axis |= ((position >> (bit * 2)) & 1) << bit;
  return axis;
}

const blocksIn = (side: number) => (side / FIELD_BLOCK) ** 2;

/**
 * Distance fields in a texture array. Each is made at about the size that it is drawn at: small
 * ones cost next to nothing, and large ones keep their corners.
 */
export class FieldAtlas {
  #texture?: TextureSource;
  #usedBlocks = 0;
  readonly #fields = new Map<Figure, Field[]>();
  readonly #wanted = new Set<Field>();

  constructor(readonly gpu: Gpu) {}

  /** Asks for a figure that is drawn `pixels` wide. Its index is valid after `commit()`. */
  request(figure: Figure | undefined, pixels: number, reach: number): Field {
    const texels = figure ? Math.max(pixels, Math.min(pixels * 2, 128), FIELD_BLOCK) : FIELD_BLOCK;
    const level = Math.ceil(Math.log2(Math.min(texels, MAX_FIELD_SIDE)));
    figure ??= NOTHING;
    let levels = this.#fields.get(figure);
    if (!levels) this.#fields.set(figure, (levels = []));
    const field = (levels[level] ??= { figure, side: 2 ** level, reach, index: -1 });
    this.#wanted.add(field);
    return field;
  }

  /** Uploads the requested fields that are missing. If they don't fit, starts a new texture. */
  commit(): TextureSource {
    const wanted = [...this.#wanted].sort((a, b) => b.side - a.side);
    this.#wanted.clear();
    let texture = this.#texture;
    if (!texture || !this.#hasRoom(texture, wanted)) texture = this.#replaceTexture(wanted);
    for (const field of wanted) if (field.index < 0) this.#upload(texture, field);
    return texture;
  }

  /** A square whose side is a power of two is a contiguous, aligned run of the Z-order curve. */
  #nextStart(side: number): number {
    return Math.ceil(this.#usedBlocks / blocksIn(side)) * blocksIn(side);
  }

  #hasRoom({ width, arrayLayerCount }: TextureSource, largestFirst: Field[]): boolean {
    const missing = largestFirst.filter(({ index }) => index < 0);
    if (missing.length === 0) return true;
    const end = missing.reduce(
      (sum, { side }) => sum + blocksIn(side),
      this.#nextStart(missing[0].side),
    );
    return missing[0].side <= width && end <= blocksIn(width) * arrayLayerCount;
  }

  #replaceTexture(largestFirst: Field[]): TextureSource {
    this.destroy();
    const side = Math.max(largestFirst[0].side, MIN_LAYER_SIDE);
    const needed = largestFirst.reduce((sum, field) => sum + field.side ** 2, 0);
    const spare = Math.min(Math.max(needed, IDLE_TEXELS / 4), IDLE_TEXELS * 4);
    const layers = Math.ceil((needed + spare) / side ** 2);
    if (layers > this.gpu.maxTextureLayers) throw new Error('too many different parts at once');
    return (this.#texture = new this.gpu.pixi.TextureSource({
      width: side,
      height: side,
      arrayLayerCount: layers,
      viewDimension: '2d-array',
      format: 'rg16float',
    }));
  }

  #upload(texture: TextureSource, field: Field) {
    const { figure, side, reach } = field;
    const start = this.#nextStart(side);
    this.#usedBlocks = start + blocksIn(side);
    const layer = Math.floor(start / blocksIn(texture.width));
    const position = start % blocksIn(texture.width);
    const [x, y] = [zOrderAxis(position), zOrderAxis(position >> 1)];
    this.gpu.patch(texture, {
      x: x * FIELD_BLOCK,
      y: y * FIELD_BLOCK,
      layer,
      width: side,
      height: side,
      texels: distanceField(figure, side, reach),
    });
    field.index = x | (y << 5) | (Math.log2(side) << 10) | (layer << 14);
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
    for (const levels of this.#fields.values()) levels.forEach((field) => (field.index = -1));
  }
}
