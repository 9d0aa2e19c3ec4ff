import type { ShapeLayout, ShapeState } from '../../blendshapes/shape-set.js';
import type { ClothPainter } from './cloth-painter.js';

/** Maps a box into its parent's: `parent = offset + own * scale`. Every box is 100 × 100. */
export interface Placement {
  x: number;
  y: number;
  scale: number;
}

/** One or two filled outlines. Distance fields are cached by the identity of this object. */
export interface Figure {
  /** SVG path data, one per layer. */
  paths: readonly string[];
  /** The same outlines as cubic Béziers, eight numbers each. */
  layers: readonly Float32Array[];
  /** Takes the outlines' coordinates into the figure's box. */
  fit: Placement;
  /** How far from its edges anything is painted, in box units. */
  reach: number;
  /** Fills a symbol in place of its colour. */
  logo?: Logo;
}

/** A symbol's own colours. */
export interface Logo {
  /** A picture of the symbol's box, given the `fit` of its figure. */
  texels(side: number, fit: Placement): ImageData;
  /** The mean colour along its edge, which its outline has to stand out from. */
  edgeColor: number;
  /** The attributes of an SVG `<image>` of it, in the coordinates of the symbol's outlines. */
  toImage(): Record<string, string | number>;
}

/** A straight line of text, fitted, in box units. Tiles are cached by the identity of this object. */
export interface Lettering {
  /** Its ink, a byte a texel, laid out as `FINISH.TEXT_TILE_SPAN` says. Absent where only SVG is made. */
  texels?(side: number): Uint8Array;
  text: string;
  font: { family: string; weight: string; style: string };
  size: number;
  /** The width that it is squeezed to. */
  length: number;
  /** How far below the text line its baseline is. */
  baseline: number;
}

/** The middle of a banner's cloth, which passes through x = 50 at the height `y`. */
export interface TextLine {
  y: number;
  /** The length that text may take. */
  room: number;
  /** Curvature, positive if the ends rise. Letters turn with it. */
  bend: number;
  /** The slope away from the centre, and the height of a ripple. Letters stay upright on these. */
  fold: number;
  wave: number;
}

/** How an emblem is turned and its banner moved. */
export interface EmblemPose {
  /** The code that draws it, which only pages with such an emblem fetch. */
  Painter: typeof ClothPainter;
  /** The heights between which the banner lies. */
  band: readonly [top: number, bottom: number];
  /** Radians. */
  turn: number;
  /** The ripple's strength, and how far it is through its period. */
  wave: number;
  phase: number;
  shapes?: ShapeState;
}

export interface EmblemArtwork {
  pose?: EmblemPose;
  layout?: ShapeLayout;
  shield: Figure;
  /** Secondary and tertiary areas, in the shield's box. */
  pattern?: Figure;
  symbol?: Figure;
  /** Front and back, in the emblem's box. */
  banner?: Figure;
  text?: { lettering: Lettering; line: TextLine; color: number };
  shieldAt: Placement;
  symbolAt: Placement;
  /** 0xRRGGBBAA, straight alpha. */
  colors: Record<'primary' | 'secondary' | 'tertiary' | 'symbol' | 'trim' | 'outline', number>;
}
