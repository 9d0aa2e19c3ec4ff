import type { RenderTarget } from 'pixi.js';
import { MAX_WINDOWS, PIECE } from '../../../shaders/tile-layout.js';
import type { Gpu } from '../../contract.js';
import { packCells } from '../../pack-cells.js';
import type { MapScene, Piece } from './scene.js';

/** A map is one draw until this many frames in a row have changed nothing but the view. */
const PATIENCE = 8;
/** How far past each side of the view a window reaches, as a share of the view. */
const MARGIN = 0.2;
/** A pixel at a piece's edge reads up to this many samples beyond it. */
const BORDER = 6;
const MAX_TEXELS = 2 ** 23;

/** Left, top, right and bottom, in samples. */
type Box = number[];

/** What a piece shows, and how. */
export interface Sight {
  /** The world pixel at the top left corner, and the view's centre from the parallax origin. */
  view: ArrayLike<number>;
  /** The view's size, and the distance between samples, in world pixels. */
  width: number;
  height: number;
  spacing: number;
}

function samplesOf(
  { place, bounds }: Piece,
  { view, width, height, spacing }: Sight,
  margin: number,
): Box {
  const [x, y] = [0, 1].map(
    (axis) => view[axis] - place[axis] - (1 - place[2 + axis]) * view[2 + axis],
  );
  const seen = [
    x - width * margin,
    y - height * margin,
    x + width * (1 + margin),
    y + height * (1 + margin),
  ];
  return seen.map((edge, side) => {
    const within = Math.min(Math.max(edge, bounds[side % 2]), bounds[2 + (side % 2)]) / spacing;
    return side < 2 ? Math.floor(within) - BORDER : Math.ceil(within) + BORDER;
  });
}

const holds = (outer: Box, inner: Box) =>
  inner.every((edge, side) => (side < 2 ? outer[side] <= edge : outer[side] >= edge));

/**
 * Zoomed out, neighbouring pixels and frames average the same samples, which are fixed to the world.
 * While a map is only panned and zoomed, this keeps those round the view: a window for each tile piece.
 */
export class Overview {
  target?: RenderTarget;
  /** For each window: its piece's first grid, and what takes a sample to its texel; then its texels' box. */
  readonly uniforms = new Float32Array(MAX_WINDOWS * 8);
  #calmFrames = 0;
  #last?: { scene: MapScene; edits: number };
  #pieces: Piece[] = [];
  #windows?: { spacing: number; boxes: Box[] };

  constructor(readonly gpu: Gpu) {}

  /** Whether a frame can be drawn from the windows as they are, after filling them, or not at all. */
  plan(scene: MapScene, edits: number, sight: Sight): 'recall' | 'fill' | undefined {
    const last = this.#last?.edits === edits ? this.#last.scene : undefined;
    const same =
      last?.pieces === scene.pieces &&
      last.grids === scene.grids &&
      [...scene.frames].every(([gid, frame]) => last.frames.get(gid) === frame);
    this.#last = { scene, edits };
    if (!same) [this.#calmFrames, this.#windows] = [0, undefined];
    if (++this.#calmFrames <= PATIENCE) return undefined;
    if (this.#calmFrames === PATIENCE + 1)
      this.#pieces = scene.pieces.filter(({ what }) => what[0] !== PIECE.SPRITE);
    const [pieces, windows] = [this.#pieces, this.#windows];
    if (pieces.length === 0 || pieces.length > MAX_WINDOWS) return undefined;
    if (
      windows?.spacing === sight.spacing &&
      pieces.every((piece, at) => holds(windows.boxes[at], samplesOf(piece, sight, 0)))
    ) {
      return 'recall';
    }
    return this.#layOut(sight) ? 'fill' : undefined;
  }

  /** Frees the texture. The overview can be used again. */
  destroy() {
    this.#dropTarget();
    this.#last = undefined;
  }

  #layOut(sight: Sight): boolean {
    const boxes = this.#pieces.map((piece) => samplesOf(piece, sight, MARGIN));
    const windows = boxes.map((box, at) => ({
      at,
      width: box[2] - box[0],
      height: box[3] - box[1],
    }));
    const [{ width, height, cells }] = packCells(windows, Infinity, Infinity);
    if (width * height > MAX_TEXELS || Math.max(width, height) > this.gpu.maxTextureSize)
      return false;

    if (!this.target || this.target.width < width || this.target.height < height) {
      this.#dropTarget();
      this.target = new this.gpu.pixi.RenderTarget({ width, height });
    }
    this.uniforms.fill(-1);
    for (const { item, x, y } of cells) {
      const [left, top] = boxes[item.at];
      this.uniforms.set(
        [this.#pieces[item.at].what[1], x - left, y - top, 0, x, y, item.width, item.height],
        item.at * 8,
      );
    }
    this.#windows = { spacing: sight.spacing, boxes };
    return true;
  }

  #dropTarget() {
    this.target?.destroy();
    this.target = this.#windows = undefined;
  }
}
