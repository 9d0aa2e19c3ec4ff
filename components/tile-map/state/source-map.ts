import type { MapModel, TileLayer } from '../model/map-model.js';
import { Grids, Usage } from './grids.js';
import { flatten } from './layer-tree.js';

/** A map as it was loaded. Elements share it, and none changes it. */
export class SourceMap {
  readonly grids: Grids;
  readonly usage: readonly Usage[];

  constructor(readonly model: MapModel) {
    const layers = flatten(model.layers).flatMap(({ layer }): TileLayer[] =>
      layer.type === 'tiles' ? [layer] : [],
    );
    this.grids = new Grids(layers);
    this.usage = layers.map(({ data }) => {
      const usage = new Usage();
      usage.note(data);
      return usage;
    });
  }
}
