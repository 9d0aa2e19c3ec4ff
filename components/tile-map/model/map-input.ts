/** The model with everything optional that has a default. */
import type {
  GroupLayer,
  ImageLayer,
  LooseTile,
  MapImage,
  MapModel,
  MapObject,
  ObjectLayer,
  TileDefinition,
  TileLayer,
  Tileset,
} from './map-model.js';

type Loosened<T, Changes> = Partial<Omit<T, keyof Changes>> & Changes;

export type ImageInput = MapImage | MapImage['source'];

export type TileInput = Loosened<
  TileDefinition,
  { id: number; image?: ImageInput; objects?: Partial<MapObject>[] }
>;

export type TilesetInput = Loosened<Tileset, { image?: ImageInput; tiles?: TileInput[] }>;

export type TileLayerInput = Loosened<
  TileLayer,
  {
    data?: ArrayLike<number>;
    values?: ArrayLike<number>;
    loose?: (Omit<LooseTile, 'opacity'> & { opacity?: number })[];
  }
>;

export interface GroupLayerInput extends Partial<Omit<GroupLayer, 'layers'>> {
  layers?: LayerInput[];
}

export type LayerInput =
  | TileLayerInput
  | Loosened<ObjectLayer, { objects?: Partial<MapObject>[] }>
  | Loosened<ImageLayer, { image?: ImageInput }>
  | GroupLayerInput;

export type MapInput = Loosened<
  MapModel,
  Pick<MapModel, 'width' | 'height' | 'tileWidth' | 'tileHeight'> & {
    tilesets?: TilesetInput[];
    layers?: LayerInput[];
  }
>;
