/**
 * The emblem's finish, as constants of emblem.frag and of the SVG writer. Depths are measured in
 * from an edge, in the part's 100 × 100 box. A tone mixes in white if positive, black if negative.
 */
export const FINISH = {
  EDGE_DEPTH: 0.7,
  EDGE_TONE: -0.34,
  BEVEL_DEPTH: 1.5,
  BEVEL_TONE: 0.5,
  RIM_DEPTH: 4.5,
  /** The rim's tone swings between plus and minus this, along a diagonal. */
  RIM_SHINE: 0.24,
  RIM_SHINE_SPAN: 44,
  KEYLINE_DEPTH: 5.4,
  KEYLINE_TONE: -0.62,
  RIM_SHADOW_DEPTH: 7.2,
  RIM_SHADOW: 0.13,
  /** The field's tone at its top; the bottom has the opposite. */
  FIELD_SHINE: 0.17,
  /** How much darker the right half is, as if the shield were creased. */
  CREASE: 0.07,
  SYMBOL_OUTLINE: 3,
  SYMBOL_SHINE: 0.24,
  SYMBOL_SHADOW_DROP: 3.2,
  SYMBOL_SHADOW: 0.26,
  BANNER_EDGE_DEPTH: 0.8,
  BANNER_EDGE_TONE: -0.5,
  BANNER_BORDER_DEPTH: 2.5,
  /** The front is lit in the middle and falls away to both ends. */
  BANNER_SHINE: 0.2,
  BANNER_CLOTH_TONE: -0.07,
  BANNER_BACK_TONE: -0.1,
  /** Radians per unit of a text line's ripple. */
  TEXT_WAVE_RATE: 0.087,
  /**
   * A text's tile is this many units a side. It holds the left half of the text above the right,
   * each centred this far from the text's middle. They overlap, so the cut is unseen.
   */
  TEXT_TILE_SPAN: 42,
  TEXT_HALF_CENTRE: 19,
} as const;
