import type { ShapeState } from '../../blendshapes/shape-set.js';
import type { CoinExtras } from './coin-extras.js';

/** Frames of an animation that can be painted at any size. Sheets are cached by its identity. */
export interface Flipbook {
  frames: number;
  /** The side, in pixels, past which painting larger adds nothing. */
  nativeSide: number;
  pixelated: boolean;
  /** Paints a frame into the square from 0, 0 to `side`, `side`. */
  paint(context: OffscreenCanvasRenderingContext2D, frame: number, side: number): void;
}

/** One field's coins, laid out as shaders/coin-layout.ts says. */
export interface CoinRecords {
  readonly words: Uint32Array;
  /** One past the last slot in use. */
  readonly end: number;
  /** For each page, how many of its slots hold something to draw. */
  readonly pageCounts: Uint16Array;
  /** Bounds on the sizes of the coins that have their own. */
  readonly smallest: number;
  readonly largest: number;
  /** A bit for each metal that some coin has as its own. */
  readonly metals: number;
  /** Gives each run of slots that changed since the last call. A run lies within one page. */
  takeChanges(visit: (start: number, end: number) => void): void;
}

/** A coin field at one moment. Lengths are world pixels. */
export interface CoinScene {
  coins: CoinRecords;
  /** The element's size in CSS pixels. */
  width: number;
  height: number;
  view: { x: number; y: number; zoom: number };
  scatterArea: readonly [x: number, y: number, width: number, height: number];
  coinSize: number;
  jumpHeight: number;
  /** How far the clock is through a jump and through the flipbook, from 0 to 1. */
  jumpPhase: number;
  spinPhase: number;
  /** The clock in the units of a pop's start. */
  popTicks: number;
  variation: number;
  shadow: number;
  /** One for each metal, alike in all but their paint. */
  flipbooks: readonly Flipbook[];
  metal: number;
  /** Squash, and then stretch. */
  shapes?: ShapeState;
  /** In a previous frame's scene: the pages that have been edited since, as they were. */
  editedPages?: ReadonlyMap<number, Uint32Array>;
  /** For a field with shapes or motion vectors, which is the only kind to fetch this. */
  Extras?: typeof CoinExtras;
}
