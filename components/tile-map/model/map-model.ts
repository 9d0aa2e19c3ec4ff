/** The one plain form of a map. Readers produce it, and the `map` property takes it. */

export type PropertyValue =
  string | number | boolean | null | PropertyValue[] | { [name: string]: PropertyValue };

interface Annotated {
  /** Tiled's class or type, or LDtk's identifier. Empty if there is none. */
  class: string;
  /** Custom properties as their own types. A colour is CSS hex; an object reference is its id. */
  properties: Record<string, PropertyValue>;
  /** What only an export needs, in the shape of Tiled's JSON: property types, Wang sets and so on. */
  tiled?: Record<string, unknown>;
}

export interface Rectangle {
  x: number;
  y: number;
  width: number;
  height: number;
}

export interface MapImage {
  /** A path relative to the map file, a URL, or the image itself. */
  source: string | Blob | CanvasImageSource;
  /** `#rrggbb`: pixels of this colour are transparent. */
  transparentColor?: string;
}

export interface TileDefinition extends Annotated {
  /** The tile's gid less its tileset's `firstGid`. */
  id: number;
  /** In an image collection, the tile's own image, and the part of it to use if not all. */
  image?: MapImage;
  crop?: Rectangle;
  /** Ids in the same tileset. Durations are in seconds. */
  animation?: { id: number; duration: number }[];
  /** Collision shapes. */
  objects?: MapObject[];
}

export type Alignment = `${'top' | '' | 'bottom'}${'left' | 'right'}` | 'top' | 'center' | 'bottom';

export interface Tileset extends Annotated {
  name: string;
  firstGid: number;
  /** Absent in an image collection. Columns follow from the image's real size, as in Tiled. */
  image?: MapImage;
  tileWidth: number;
  tileHeight: number;
  margin: number;
  spacing: number;
  offsetX: number;
  offsetY: number;
  /** `grid` scales tiles to the map's cells. */
  renderSize: 'tile' | 'grid';
  fillMode: 'stretch' | 'preserve-aspect-fit';
  /** Default: `bottom` in an isometric map, and `bottomleft` in others. */
  objectAlignment?: Alignment;
  tiles: TileDefinition[];
}

/** Positions are as Tiled stores them: in an isometric map they run along the grid's axes. */
export interface MapObject extends Annotated, Rectangle {
  /** Unique in the map. */
  id: number;
  name: string;
  shape:
    | 'rectangle'
    | 'ellipse'
    | 'capsule'
    | 'point'
    | 'polygon'
    | 'polyline'
    | 'text'
    | 'tile'
    | 'entity';
  /** Degrees clockwise about `x`, `y`. */
  rotation: number;
  visible: boolean;
  opacity: number;
  /** For a tile object, with flip bits. A width or height of 0 means the tile's own. */
  gid?: number;
  /** Relative to `x`, `y`. */
  points?: { x: number; y: number }[];
  text?: string;
  /** An LDtk entity's own id, which references to it use. */
  iid?: string;
}

/** Offset, opacity, visibility, tint and parallax combine with those of the groups above. */
interface LayerBase extends Annotated {
  name: string;
  visible: boolean;
  opacity: number;
  /** `#rrggbb` or `#rrggbbaa`. */
  tint?: string;
  offsetX: number;
  offsetY: number;
  parallaxX: number;
  parallaxY: number;
}

/** A tile that one gid per cell can't express: stacked, off the grid or translucent. */
export interface LooseTile {
  gid: number;
  /** Its top left corner, in pixels from the layer's origin. */
  x: number;
  y: number;
  opacity: number;
}

/** `x`, `y`, `width` and `height` are in cells; in an infinite map, the box round the chunks. */
export interface TileLayer extends LayerBase, Rectangle {
  type: 'tiles';
  /** Gids with flip bits, row by row. 0 is empty. */
  data: Uint32Array;
  /** The side of this layer's cells, where it differs from the map's. Orthogonal maps only. */
  gridSize?: number;
  /** Drawn over `data`, in order. */
  loose?: LooseTile[];
  /** LDtk's IntGrid values, laid out like `data`. */
  values?: Int32Array;
}

export interface ObjectLayer extends LayerBase {
  type: 'objects';
  drawOrder: 'topdown' | 'index';
  objects: MapObject[];
}

export interface ImageLayer extends LayerBase {
  type: 'image';
  image?: MapImage;
  crop?: Rectangle;
  scaleX: number;
  scaleY: number;
  repeatX: boolean;
  repeatY: boolean;
}

export interface GroupLayer extends LayerBase {
  type: 'group';
  layers: Layer[];
}

export type Layer = TileLayer | ObjectLayer | ImageLayer | GroupLayer;

export interface MapModel extends Annotated {
  orientation: 'orthogonal' | 'isometric' | 'staggered' | 'hexagonal';
  renderOrder: 'right-down' | 'right-up' | 'left-down' | 'left-up';
  /** In cells. */
  width: number;
  height: number;
  infinite: boolean;
  tileWidth: number;
  tileHeight: number;
  hexSideLength: number;
  staggerAxis: 'x' | 'y';
  staggerIndex: 'odd' | 'even';
  parallaxOriginX: number;
  parallaxOriginY: number;
  /** `#rrggbb` or `#rrggbbaa`. */
  backgroundColor?: string;
  /** The URL that image paths start from. Default: the page's. */
  baseUrl?: string;
  /** In order of `firstGid`. */
  tilesets: Tileset[];
  /** Back to front. */
  layers: Layer[];
  /** For an LDtk project: its levels, and which one this is. World pixel 0, 0 is that one's corner. */
  levels?: (Rectangle & { name: string; iid: string })[];
  level?: number;
}

/** The top four bits of a gid. On a hexagonal map, `DIAGONAL` turns by 60°. */
export const FLIP = {
  HORIZONTAL: 0x80000000,
  VERTICAL: 0x40000000,
  DIAGONAL: 0x20000000,
  TURN_120: 0x10000000,
};
export const GID_MASK = 0x0fffffff;

export const MAP_LIMITS = {
  /** Of one layer, in cells. */
  side: 8192,
  /** The widest layer's width × the tallest one's height × the number of tile layers. */
  cells: 2 ** 27,
  layers: 256,
  /** Of groups, and of nested property values. */
  nesting: 32,
  gid: 2 ** 20,
  /** Objects and loose tiles together. */
  objects: 500_000,
  /** Of any one file. */
  bytes: 512 * 2 ** 20,
};
