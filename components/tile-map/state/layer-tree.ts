import { channels, fromHex } from '../../base/rgba.js';
import type { Layer } from '../model/map-model.js';

/** A layer in the flat list: a group comes just before what is in it. */
export interface LayerNode<Kind extends Layer = Layer> {
  layer: Kind;
  index: number;
  parent?: LayerNode;
  /** Its position among the tile layers, or -1. */
  grid: number;
}

export function flatten(layers: readonly Layer[]): LayerNode[] {
  const nodes: LayerNode[] = [];
  let grids = 0;
  const visit = (layer: Layer, parent?: LayerNode) => {
    const node = {
      layer,
      index: nodes.length,
      parent,
      grid: layer.type === 'tiles' ? grids++ : -1,
    };
    nodes.push(node);
    if (layer.type === 'group') for (const child of layer.layers) visit(child, node);
  };
  for (const layer of layers) visit(layer);
  return nodes;
}

/** A copy whose layers and lists can be changed. Cells, objects and images stay shared. */
export function copyLayers(layers: readonly Layer[]): Layer[] {
  return layers.map((layer) => {
    if (layer.type === 'group') return { ...layer, layers: copyLayers(layer.layers) };
    return layer.type === 'objects' ? { ...layer, objects: [...layer.objects] } : { ...layer };
  });
}

/** A layer's settings combined with those of the groups that it is in. */
export function inherited(node: LayerNode) {
  let [visible, x, y, parallaxX, parallaxY] = [true, 0, 0, 1, 1];
  let tint = [1, 1, 1, 1];
  for (let at: LayerNode | undefined = node; at; at = at.parent) {
    const { layer } = at;
    visible &&= layer.visible;
    [x, y] = [x + layer.offsetX, y + layer.offsetY];
    [parallaxX, parallaxY] = [parallaxX * layer.parallaxX, parallaxY * layer.parallaxY];
    const own = channels(fromHex(layer.tint ?? '#ffffff'));
    const alpha = (own[3] / 255) * layer.opacity;
    tint = tint.map((value, channel) => value * alpha * (channel < 3 ? own[channel] / 255 : 1));
  }
  return {
    visible: visible && tint[3] > 0,
    /** Offset x and y, then parallax x and y. */
    place: [x, y, parallaxX, parallaxY] as const,
    /** Premultiplied, with the opacity in it. */
    tint: tint as [number, number, number, number],
  };
}
