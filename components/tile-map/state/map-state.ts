import { isBlank, readNumber, toBoolean } from '../../base/attribute-values.js';
import type { Layer, MapModel, PropertyValue, Rectangle } from '../model/map-model.js';
import { Lattice } from './lattice.js';
import { LayerList, type LayerKey } from './layer-list.js';
import { copyLayers } from './layer-tree.js';
import { ObjectEditor } from './object-editor.js';
import type { SourceMap } from './source-map.js';
import { TileEditor } from './tile-editor.js';

/** A layer as `layers` lists it. */
export interface LayerInfo {
  index: number;
  name: string;
  type: Layer['type'];
  class: string;
  visible: boolean;
  opacity: number;
  /** The index of its group, or `null`. */
  parent: number | null;
  properties: Record<string, PropertyValue>;
}

export interface LayerChanges {
  visible?: boolean;
  opacity?: number;
}

/** One element's map, with its edits. */
export class MapState {
  readonly model: MapModel;
  readonly layers: LayerList;
  readonly lattice: Lattice;
  readonly tiles: TileEditor;
  readonly objects: ObjectEditor;
  #firstBounds?: Rectangle;

  constructor(source: SourceMap) {
    this.model = { ...source.model, layers: copyLayers(source.model.layers) };
    this.layers = new LayerList(this.model);
    this.lattice = new Lattice(this.model);
    this.tiles = new TileEditor(
      source,
      this.model,
      this.layers.ofType('tiles').map(({ layer }) => layer),
    );
    this.objects = new ObjectEditor(this.layers, this.lattice);
  }

  /** The map's extent in world pixels. An infinite one ends where its tiles do. */
  get bounds(): Rectangle {
    const { width, height, infinite, levels, level = 0 } = this.model;
    if (levels) return { x: 0, y: 0, width: levels[level].width, height: levels[level].height };
    const hasTiles = infinite && this.tiles.occupied.width > 0;
    return this.lattice.bounds(hasTiles ? this.tiles.occupied : { x: 0, y: 0, width, height });
  }

  /** The extent when it was first asked for, so that painting an infinite map doesn't move the view. */
  get firstBounds(): Rectangle {
    return (this.#firstBounds ??= this.bounds);
  }

  /** The map as it is now. Later edits don't reach the copy. */
  copyModel(): MapModel {
    this.tiles.share();
    return { ...this.model, layers: copyLayers(this.model.layers) };
  }

  get layerInfo(): LayerInfo[] {
    return this.layers.nodes.map(({ layer, index, parent }) => {
      const { name, type, visible, opacity, properties } = layer;
      return {
        index,
        name,
        type,
        class: layer.class,
        visible,
        opacity,
        parent: parent?.index ?? null,
        properties: structuredClone(properties),
      };
    });
  }

  setLayer(key: LayerKey, { visible, opacity }: LayerChanges) {
    const { layer } = this.layers.find(key);
    if (!isBlank(opacity)) layer.opacity = readNumber('opacity', opacity, { min: 0, max: 1 });
    if (visible !== undefined) layer.visible = toBoolean(visible);
  }
}
