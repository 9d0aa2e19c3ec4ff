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
}

export interface EmblemArtwork {
  shield: Figure;
  /** Secondary and tertiary areas, in the shield's box. */
  pattern?: Figure;
  symbol?: Figure;
  /** Front and back, in the emblem's box. */
  banner?: Figure;
  shieldAt: Placement;
  symbolAt: Placement;
  /** 0xRRGGBBAA, straight alpha. */
  colors: Record<'primary' | 'secondary' | 'tertiary' | 'symbol' | 'trim' | 'outline', number>;
}
