import { OnedrawError, quote } from '../../base/onedraw-error.js';
import type { Point } from '../../base/view.js';
import { MAP_LIMITS, type MapObject, type ObjectLayer } from '../model/map-model.js';
import { normalizeObject } from '../model/normalize-map.js';
import type { Lattice } from './lattice.js';
import type { LayerKey, LayerList } from './layer-list.js';
import { inherited, type LayerNode } from './layer-tree.js';

/** An object as the element shows it: `x`, `y` and `points` are world pixels in every orientation. */
export interface WorldObject extends MapObject {
  /** An index into `layers`. */
  layer: number;
}

export type ObjectChanges = Partial<Omit<MapObject, 'id'>> & { layer?: LayerKey };

type Node = LayerNode<ObjectLayer>;

/** One element's objects. An edit replaces an object, so the source's own are never changed. */
export class ObjectEditor {
  #nextId = 1;
  readonly #homes = new Map<number, Node>();
  #list?: readonly WorldObject[];

  constructor(
    readonly layers: LayerList,
    readonly lattice: Lattice,
  ) {
    for (const node of layers.ofType('objects')) {
      for (const { id } of node.layer.objects) {
        this.#homes.set(id, node);
        this.#nextId = Math.max(this.#nextId, id + 1);
      }
    }
    // Ids of deleted objects may still be referred to.
    this.#nextId = Math.max(this.#nextId, Number(lattice.map.tiled?.nextobjectid) || 0);
  }

  get list(): readonly WorldObject[] {
    return (this.#list ??= Object.freeze(
      this.layers
        .ofType('objects')
        .flatMap((node) => node.layer.objects.map((object) => this.#toWorld(object, node))),
    ));
  }

  add(key: LayerKey, changes: ObjectChanges): WorldObject {
    const node = this.layers.find(key, 'objects');
    if (this.#homes.size >= MAP_LIMITS.objects) {
      throw new OnedrawError(
        'too-large',
        `A map holds ${MAP_LIMITS.objects} objects. Remove some first.`,
      );
    }
    const object = this.#fromWorld({ ...changes, id: this.#nextId }, node);
    this.#nextId++;
    node.layer.objects.push(object);
    return this.#placed(object, node);
  }

  update(id: number, { layer, ...changes }: ObjectChanges): WorldObject {
    const from = this.#homes.get(id);
    if (!from)
      throw new OnedrawError('unknown-object', `This map has no object with the id ${quote(id)}.`);
    const to = layer === undefined ? from : this.layers.find(layer, 'objects');
    const at = from.layer.objects.findIndex((object) => object.id === id);
    const shape = changes.gid ? { shape: 'tile' as const } : {};
    const object = this.#fromWorld(
      { ...this.#toWorld(from.layer.objects[at], from), ...shape, ...changes, id },
      to,
    );
    if (to === from) from.layer.objects[at] = object;
    else {
      from.layer.objects.splice(at, 1);
      to.layer.objects.push(object);
    }
    return this.#placed(object, to);
  }

  remove(id: number): boolean {
    const objects = this.#homes.get(id)?.layer.objects;
    objects?.splice(
      objects.findIndex((object) => object.id === id),
      1,
    );
    this.#list = undefined;
    return this.#homes.delete(id);
  }

  #placed(object: MapObject, node: Node): WorldObject {
    this.#homes.set(object.id, node);
    this.#list = undefined;
    return this.#toWorld(object, node);
  }

  #toWorld(object: MapObject, node: Node): WorldObject {
    const [x, y] = inherited(node).place;
    const moved = mapped(object, (point) => this.lattice.project(point));
    const properties = structuredClone(object.properties);
    return Object.freeze({
      ...moved,
      properties,
      x: moved.x + x,
      y: moved.y + y,
      layer: node.index,
    });
  }

  #fromWorld(given: ObjectChanges & { id: number }, node: Node): MapObject {
    const object = normalizeObject(given);
    const [x, y] = inherited(node).place;
    return mapped({ ...object, x: object.x - x, y: object.y - y }, (point) =>
      this.lattice.unproject(point),
    );
  }
}

/** An object with its position and points in other coordinates. */
function mapped(object: MapObject, convert: (point: Point) => Point): MapObject {
  const at = convert(object);
  const zero = convert({ x: 0, y: 0 });
  const points = object.points?.map(convert).map(({ x, y }) => ({ x: x - zero.x, y: y - zero.y }));
  return { ...object, ...at, ...(points && { points }) };
}
