import { writeActiveShapes } from '../../blendshapes/active-shapes.js';
import { DeltaStore } from '../../blendshapes/delta-store.js';
import { shouldSplit } from '../../blendshapes/layout-rule.js';
import type { ShapeSet } from '../../blendshapes/shape-set.js';
import type { Batch, BatchFactory, Cell, Gpu, MemoryParts } from '../../contract.js';
import { FrameTable } from '../../frame-table.js';
import { SharedResources } from '../../shared-resources.js';
import { PartPainter } from './part-painter.js';
import { ResidentModel, type Instance } from './resident-model.js';
import type { AvatarScene, Mesh, Part } from './scene.js';

/** Uploads are spread over tasks in steps of about this many bytes. */
const STEP_BYTES = 8 * 2 ** 20;

/** One element, ready to be drawn. */
interface Figure {
  scene: AvatarScene;
  model: ResidentModel;
  store: DeltaStore;
  instance: Instance;
  morphed: boolean;
  motion: boolean;
}

/** The parts in drawing order: opaque, cut out, and then translucent by queue and from back to front. */
function drawingOrder({ mesh, materials, palette }: AvatarScene): number[] {
  const depths = mesh.parts.map(({ material, anchor: { slot, point } }) => {
    if (materials[material].alphaMode !== 'BLEND') return -Number.MAX_VALUE;
    const row = slot * 12 + 8;
    return point.reduce((sum, part, axis) => sum + part * palette[row + axis], palette[row + 3]);
  });
  const queues = mesh.parts.map(({ material }) => {
    const { alphaMode, queue = 0 } = materials[material];
    return { OPAQUE: -2e9, MASK: -1e9, BLEND: queue }[alphaMode] ?? -2e9;
  });
  return [...depths.keys()].sort((a, b) => queues[a] - queues[b] || depths[a] - depths[b]);
}

/** Splits each group by one more key. */
const regroup = <Item>(groups: Item[][], keyOf: (item: Item) => unknown) =>
  groups.flatMap((group) => [...Map.groupBy(group, keyOf).values()]);

class AvatarBatch implements Batch<AvatarScene> {
  readonly #models: SharedResources<Mesh, ResidentModel>;
  readonly #stores: SharedResources<ShapeSet, DeltaStore>;
  readonly #table: FrameTable;
  readonly #painter: PartPainter;

  constructor(readonly gpu: Gpu) {
    this.#models = new SharedResources((mesh) => new ResidentModel(gpu, mesh));
    this.#stores = new SharedResources(() => new DeltaStore(gpu));
    this.#table = new FrameTable(gpu);
    this.#painter = new PartPainter(gpu);
  }

  prepare(cell: Cell<AvatarScene>, idle: boolean): boolean {
    const model = this.#models.use(cell.owner, cell.data.mesh);
    if (model.prepared || !idle) return !model.prepared;
    // Only now has the GPU finished the last step.
    if (model.rehearsed >= model.mesh.parts.length) model.prepared = true;
    else if (!this.#uploadSome(model, cell.data)) this.#rehearseSome(model, cell);
    return !model.prepared;
  }

  draw(cells: readonly Cell<AvatarScene>[]) {
    // A `toBlob()` from before a change of options shares a frame with the picture from after it.
    const latest = new Map(cells.map(({ owner, data }) => [owner, data.shapes.set]));
    const { current = [], earlier = [] } = Object.groupBy(cells, ({ owner, data }) =>
      latest.get(owner) === data.shapes.set ? 'current' : 'earlier',
    );
    for (const cell of earlier) this.#drawTogether([cell]);
    this.#drawTogether(current);
  }

  memory(owner: object): MemoryParts {
    const [held, shapes] = [this.#models.heldBy(owner), this.#stores.heldBy(owner)];
    if (!held) return {};
    const { vertexBuffers, geometry, textures, instances } = held.resource;
    const part = (users: number, ...resources: Parameters<Gpu['bytesOf']>) => ({
      bytes: this.gpu.bytesOf(...resources),
      shared: users > 1,
    });
    return {
      vertices: part(held.users, vertexBuffers),
      indices: part(held.users, [geometry.indexBuffer]),
      textures: part(held.users, textures.values()),
      blendshapes: part(shapes?.users ?? 0, [shapes?.resource.texture]),
      poses: part(this.#models.users, [this.#table.texture, instances.buffer]),
    };
  }

  release(owner: object) {
    this.#models.release(owner);
    this.#stores.release(owner);
  }

  trim() {
    this.#table.destroy();
  }

  destroy() {
    for (const part of [this.#models, this.#stores, this.#table, this.#painter]) part.destroy();
  }

  #drawTogether(cells: readonly Cell<AvatarScene>[]) {
    this.#table.begin();
    const figures = cells.map((cell) => this.#figure(cell));
    this.#table.commit();

    let groups = regroup([figures], ({ store }) => store);
    groups = regroup(groups, ({ scene }) => scene.shapes.layout);
    groups = regroup(groups, ({ scene }) => drawingOrder(scene).join());
    for (const group of groups) {
      const [{ model, scene }] = group;
      model.prepared = true;
      let whole = false;
      for (const index of drawingOrder(scene)) {
        const part = scene.mesh.parts[index];
        // An expression may have changed this one material for some of the elements.
        for (const alike of regroup([group], ({ scene }) => scene.materials[part.material])) {
          if (!whole || alike.length < group.length)
            model.setInstances(alike.map(({ instance }) => instance));
          whole = alike.length === group.length;
          this.#drawPart(alike, part);
        }
      }
    }
  }

  #figure({ x, y, width, height, data: scene, previous, owner }: Cell<AvatarScene>): Figure {
    const model = this.#models.use(owner, scene.mesh);
    const store = this.#stores.use(owner, scene.shapes.set);
    const { near, far } = scene;
    const palette = this.#table.append(scene.palette);
    const lists = writeActiveShapes(this.#table, store, scene.shapes, previous?.shapes.weights);
    const scale = Math.min(width / scene.width, height / scene.height);
    const depth = [(far + near) / (far - near), (-2 * far * near) / (far - near)];
    const aLens = [scene.focalLength * scale, ...depth, scene.exposure];
    const aPrevious = previous
      ? [this.#table.append(previous.palette), previous.focalLength * scale]
      : [];
    const aTime = [scene.time - (scene.time % 1024), scene.time % 1024];
    const instance = {
      aCell: [x, y, width, height],
      aLens,
      aPose: [palette, ...lists],
      aPrevious,
      aTime,
    };
    return { scene, model, store, instance, morphed: lists[2] > 0, motion: !!previous };
  }

  /** @param most Draws no more than this many indices of each run. */
  #drawPart(group: readonly Figure[], part: Part, most = Infinity) {
    const [{ model, scene, store, motion }] = group;
    const { start, count, moved } = part;
    const stroke = {
      model,
      part,
      motion,
      material: scene.materials[part.material],
      instanceCount: group.length,
      textures: { uFrame: this.#table.texture, uDeltas: store.commit() },
    };
    let shaped = 0;
    if (moved > 0 && group.some(({ morphed }) => morphed)) {
      const still = ((count - moved) / 3) * group.length;
      shaped = shouldSplit(scene.shapes.layout, still) ? moved : count;
    }
    const { planes } = scene.shapes.set;
    this.#painter.paint({ ...stroke, planes, start, size: Math.min(shaped, most) });
    const size = Math.min(count - shaped, most);
    this.#painter.paint({ ...stroke, planes: 0, start: start + shaped, size });
  }

  /** Returns whether that used up the step. */
  #uploadSome(model: ResidentModel, { materials }: AvatarScene): boolean {
    const maps = materials.flatMap(({ maps }) => Object.values(maps));
    let bytes = 0;
    for (const resource of [
      ...model.vertexBuffers,
      ...maps.map((map) => model.texture(map.picture)),
    ]) {
      if (this.gpu.bytesOf([resource]) > 0) continue;
      this.gpu.upload(resource);
      if ((bytes += this.gpu.bytesOf([resource])) >= STEP_BYTES) return true;
    }
    return false;
  }

  /** Draws a little of each part, up to one that has the driver compile a shader. */
  #rehearseSome(model: ResidentModel, cell: Cell<AvatarScene>) {
    this.#table.begin();
    const figure = this.#figure({ ...cell, width: 1, height: 1 });
    this.#table.commit();
    model.setInstances([figure.instance]);
    const before = this.#painter.shaderCount;
    const { parts } = model.mesh;
    while (model.rehearsed < parts.length && this.#painter.shaderCount === before) {
      this.#drawPart([figure], parts[model.rehearsed++], 3);
    }
  }
}

export const createAvatarBatch: BatchFactory<AvatarScene> = (gpu) => new AvatarBatch(gpu);
