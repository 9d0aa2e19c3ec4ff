/** What the tile map's element, its batch and its shaders all agree on. */

export const PIECE = {
  /** Layers of an orthogonal grid whose tiles exactly fill their cells: one lookup a pixel. */
  CELLS: 0,
  /** A layer whose tiles may overlap: a pixel looks at every cell that could reach it. */
  LATTICE: 1,
  SPRITE: 2,
} as const;

/** Bits of a piece's flags. */
export const PIECE_FLAG = {
  ISOMETRIC: 1,
  STAGGER_X: 2,
  /** The even rows are the shifted ones. */
  EVEN: 4,
  HEXAGONAL: 8,
  /** The drawing order runs the other way along that axis. */
  LEFTWARD: 16,
  UPWARD: 32,
  REPEAT_X: 64,
  REPEAT_Y: 128,
} as const;

/** The table of tiles has this many to a row, and these texels for each. */
export const TABLE = {
  TILES_PER_ROW: 512,
  /** x, y and page in the atlas, and how many mip levels are its own; 0 if there is no such tile. */
  SLOT: 0,
  /** Its size in the atlas, and as drawn. */
  SIZES: 1,
  /** Its centre from its cell's bottom left corner, and how far a diagonal flip moves that. */
  CENTRE: 2,
  TEXELS_PER_TILE: 3,
} as const;

/** A map with more tile pieces than this keeps no overview. */
export const MAX_WINDOWS = 8;
