import { OnedrawError, quote } from '../../base/onedraw-error.js';
import type { Layer, MapModel } from '../model/map-model.js';
import { flatten, type LayerNode } from './layer-tree.js';

/** An index into `layers`, or a name. */
export type LayerKey = number | string;

const KINDS = {
  tiles: 'a tile layer',
  objects: 'an object layer',
  image: 'an image layer',
  group: 'a group',
};

/** Finds a map's layers by what users call them. */
export class LayerList {
  readonly nodes: readonly LayerNode[];

  constructor(map: MapModel) {
    this.nodes = flatten(map.layers);
  }

  ofType<Type extends Layer['type']>(type?: Type) {
    return this.nodes.filter(({ layer }) => !type || layer.type === type) as LayerNode<
      Extract<Layer, { type: Type }>
    >[];
  }

  /** An exact name comes first, then one in another case or spacing, then digits as an index. */
  find<Type extends Layer['type']>(
    key: LayerKey,
    type?: Type,
  ): LayerNode<Extract<Layer, { type: Type }>> {
    const loose = (name: string) => name.trim().toLowerCase();
    const named = (nodes: readonly LayerNode[]) =>
      nodes.find(({ layer }) => layer.name === key) ??
      nodes.find(({ layer }) => loose(layer.name) === loose(String(key)));
    const node =
      typeof key === 'number'
        ? this.nodes[key]
        : (named(this.ofType(type)) ?? named(this.nodes) ?? this.nodes[Number(key || NaN)]);
    if (node && (!type || node.layer.type === type))
      return node as LayerNode<Extract<Layer, { type: Type }>>;

    const choices = this.ofType(type).map(({ layer, index }) => `${index} ${quote(layer.name)}`);
    const fault =
      node && type ? `is ${KINDS[node.layer.type]}, not ${KINDS[type]}` : "isn't in this map";
    const remedy =
      choices.length > 0 ? `Use one of ${choices.join(', ')}` : 'The map has none that would do';
    throw new OnedrawError('unknown-layer', `Layer ${quote(key)} ${fault}. ${remedy}.`);
  }
}
