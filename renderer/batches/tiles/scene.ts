type Four = readonly [number, number, number, number];

/** Part of an image, with straight alpha. */
export interface Picture {
  pixels: ImageData;
  x: number;
  y: number;
  width: number;
  height: number;
}

/** A picture, and how it lies in a cell. */
export interface TileShape {
  picture: Picture;
  width: number;
  height: number;
  /** From the cell's bottom left corner. */
  centreX: number;
  centreY: number;
  /** What a diagonal flip adds to both. */
  swapShift: number;
}

/** Every picture of a map, by gid; the list may have gaps. Textures are shared by its identity. */
export type TileArt = readonly (TileShape | undefined)[];

export interface Grid {
  width: number;
  height: number;
  data: Uint32Array;
}

export interface GridChange {
  layer: number;
  x: number;
  y: number;
  width: number;
  height: number;
}

/** The gids of a map's tile layers. Their texture is shared by this object's identity. */
export interface TileGrids {
  readonly layers: readonly Grid[];
  /** Grids that these equal, but for the changes not yet taken. */
  readonly origin?: TileGrids;
  takeChanges(): GridChange[];
}

/** One quad of the draw. Lengths are world pixels, before the offset. */
export interface Piece {
  /** Left, top, right, bottom. */
  bounds: Four;
  /** Offset x and y, then parallax x and y. */
  place: Four;
  /** Premultiplied. */
  tint: Four;
  /** Its kind; its first grid, or a sprite's gid; how many grids; its flags. */
  what: Four;
  /**
   * A grid's step along a row and between rows, the shift of alternate rows, and a cell's height.
   * For a sprite, the matrix from the world to fractions of its picture.
   */
  shape: Four;
  /** The box that tiles can cover, from a cell's top left corner. For a sprite, its picture's corner. */
  reach: Four;
  /** A grid's x, y, width and height in cells. */
  box: Four;
  /** The id of the object that it shows. */
  object?: number;
  /** A flipped object as it would be without that. A flip changes the picture, and is no motion. */
  unflipped?: Piece;
}

/** A map at one moment. */
export interface MapScene {
  art: TileArt;
  grids: TileGrids;
  /** Back to front. The same list for as long as none changes. */
  pieces: readonly Piece[];
  /** For each animated gid, the gid that it shows now. */
  frames: ReadonlyMap<number, number>;
  /** The element's size in CSS pixels. */
  width: number;
  height: number;
  view: { x: number; y: number; zoom: number };
  parallaxOrigin: { x: number; y: number };
  /** The shorter side of a cell. */
  cellSize: number;
}
