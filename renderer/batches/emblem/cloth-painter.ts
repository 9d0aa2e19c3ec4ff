import type { Geometry } from 'pixi.js';
import cloth from '../../../shaders/chunks/cloth.glsl?raw';
import { CLOTH } from '../../../shaders/cloth-layout.js';
import {
  SHAPE_SHADER,
  writeActiveShapes,
  type ShapeLists,
} from '../../blendshapes/active-shapes.js';
import { ShapePainter } from '../../blendshapes/shape-painter.js';
import { shouldSplit } from '../../blendshapes/layout-rule.js';
import type { Cell, DrawCall, Gpu } from '../../contract.js';
import { InstanceList } from '../../instance-list.js';
import { VertexLayout } from '../../vertex-layout.js';
import type { EmblemArtwork } from './artwork.js';
import type { Features, Formats, Programs } from './programs.js';

type Emblem = Cell<EmblemArtwork>;

const ATTRIBUTES = {
  aCell: 'uint32x4',
  /** The top and bottom of the banner. */
  aBand: 'float32x2',
  /** Strength and phase; the angle. Each is followed by the previous frame's. */
  aWave: 'float32x4',
  aTurn: 'float32x2',
  aShapes: 'uint32x3',
} as const;

const TRIANGLES = (CLOTH.COLUMNS - 1) * 2 * CLOTH.LAYERS;

/** Emblems as instances of a plane. To the batch, it is written and drawn as its quads are. */
class ClothMesh extends InstanceList<keyof Formats | keyof typeof ATTRIBUTES> {
  constructor(
    readonly gpu: Gpu,
    readonly geometry: Geometry,
    formats: Formats,
  ) {
    super(gpu, geometry, new VertexLayout({ ...formats, ...ATTRIBUTES }), CLOTH.LAYERS);
  }

  get buffers() {
    return this.geometry.buffers;
  }

  draw(call: Omit<DrawCall, 'geometry'>) {
    this.commit();
    this.gpu.draw({ ...call, geometry: this.geometry, instanceCount: this.count * CLOTH.LAYERS });
  }

  destroy() {
    this.geometry.destroy(true);
  }
}

const isDeformed = ({ data, previous }: Emblem) =>
  [data.pose, previous?.pose].some(
    (pose) => pose && (pose.turn || pose.wave || pose.shapes?.weights.some(Boolean)),
  );

/** Draws the emblems that turn, ripple or have shapes. It is fetched when the first one does. */
export class ClothPainter extends ShapePainter {
  constructor(
    gpu: Gpu,
    readonly programs: Programs,
  ) {
    super(gpu);
  }

  /** Those to draw as cloth, and as plain quads. With none deformed, all are plain. */
  divide(cells: readonly Emblem[]): { cloth?: Emblem[]; plain?: Emblem[] } {
    this.useSets(cells.map(({ owner, data }) => [owner, data.pose?.shapes?.set]));
    const still = cells.filter((cell) => !isDeformed(cell)).length;
    const plain = (cell: Emblem) =>
      still === cells.length ||
      (!isDeformed(cell) && shouldSplit(cell.data.layout ?? 'auto', still * TRIANGLES));
    return Object.groupBy(cells, (cell) => (plain(cell) ? 'plain' : 'cloth'));
  }

  /** A program whose mesh has been begun, and has the cells' poses; and the textures that it adds. */
  begin(cells: readonly Emblem[], features: Features) {
    const { gpu } = this;
    this.table.begin();
    const lists = cells.map((cell) => this.#activeShapes(cell));
    const SHAPED = lists.some(([, , blocks]) => blocks > 0);
    const { shader, mesh } = this.programs.get({ ...features, SHAPED }, (formats) => ({
      mesh: new ClothMesh(
        gpu,
        new gpu.pixi.PlaneGeometry({ verticesX: CLOTH.COLUMNS, verticesY: 2 }),
        formats,
      ),
      layout: new VertexLayout({ ...formats, ...ATTRIBUTES, aUV: 'float32x2' }),
      chunks: { ...SHAPE_SHADER.chunks, cloth },
      constants: { ...SHAPE_SHADER.constants, ...CLOTH },
      textures: SHAPE_SHADER.textures,
    }));
    mesh.begin(cells.length);
    cells.forEach(({ data: { pose }, previous }, at) => {
      const was = previous ? previous.pose : pose;
      mesh.set(at, 'aBand', ...((pose ?? was)?.band ?? [0, 100]));
      mesh.set(at, 'aWave', pose?.wave ?? 0, pose?.phase ?? 0, was?.wave ?? 0, was?.phase ?? 0);
      mesh.set(at, 'aTurn', pose?.turn ?? 0, was?.turn ?? 0);
      mesh.set(at, 'aShapes', ...lists[at]);
    });
    return { shader, mesh, textures: this.commitTextures() };
  }

  #activeShapes({ data, previous = data }: Emblem): ShapeLists {
    const [shapes, earlier] = [data.pose?.shapes, previous.pose?.shapes];
    const either = shapes ?? earlier;
    if (!either) return [0, 0, 0];
    const none = either.weights.map(() => 0);
    const now = { ...either, weights: shapes?.weights ?? none };
    return writeActiveShapes(this.table, this.deltas, now, earlier?.weights ?? none);
  }
}
