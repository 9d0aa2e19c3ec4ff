import type { Shader } from 'pixi.js';
import { MAX_WINDOWS, PIECE, PIECE_FLAG, TABLE } from '../../../shaders/tile-layout.js';
import fragment from '../../../shaders/tile-map.frag?raw';
import vertex from '../../../shaders/tile-map.vert?raw';
import type { Batch, BatchFactory, Cell, Gpu } from '../../contract.js';
import { QuadMesh } from '../../quad-mesh.js';
import { SharedResources } from '../../shared-resources.js';
import { VertexLayout } from '../../vertex-layout.js';
import { GridTexture } from './grid-texture.js';
import { Overview } from './overview.js';
import { pieceMotion } from './piece-motion.js';
import type { MapScene, Piece, TileArt, TileGrids } from './scene.js';
import { TileTable } from './tile-table.js';

const ATTRIBUTES = {
  aBounds: 'float32x4',
  aPlace: 'float32x4',
  aTint: 'float32x4',
  aWhat: 'uint32x4',
  aShape: 'float32x4',
  aReach: 'float32x4',
  aBox: 'float32x4',
} as const;
const layout = new VertexLayout(ATTRIBUTES);
/** Adds what `pieceMotion()` gives, and the piece's nearness. */
const motionLayout = new VertexLayout({ ...ATTRIBUTES, aTurn: 'float32x4', aShift: 'float32x3' });

const SPRITES = 1 << PIECE.SPRITE;

/** Far out, a pixel averages up to this many samples each way, and one more where it straddles. */
const MAX_SAMPLES = 4;

/** The distance between samples, in world pixels, for a screen pixel that covers `footprint`. */
function sampleSpacing(footprint: number, cellSize: number): number {
  const texel = 2 ** Math.max(0, Math.ceil(Math.log2(footprint)) - 1);
  if (texel <= cellSize) return texel;
  // An odd number of cells, so that a checkerboard's samples take both its colours.
  return (Math.ceil(footprint / MAX_SAMPLES / cellSize) | 1) * cellSize;
}

/** What is kept for one element. */
interface Viewer {
  mesh: QuadMesh<string>;
  /** A bit for each kind of piece in the mesh. */
  kinds: number;
  overview: Overview;
  scene?: MapScene;
  /** The pieces that the mesh's motion is measured from. */
  earlier?: readonly Piece[];
}

class TileBatch implements Batch<MapScene> {
  readonly #viewers = new Map<object, Viewer>();
  readonly #tables = new SharedResources((art: TileArt) => new TileTable(this.gpu, art));
  readonly #grids = new Map<TileGrids, GridTexture>();
  readonly #shaders = new Map<string, Shader>();
  readonly #uniforms;

  constructor(readonly gpu: Gpu) {
    this.#uniforms = new gpu.pixi.UniformGroup({
      uCell: { value: new Float32Array(4), type: 'vec4<f32>' },
      uView: { value: new Float32Array(4), type: 'vec4<f32>' },
      uSampling: { value: new Float32Array(3), type: 'vec3<f32>' },
      uViewShift: { value: new Float32Array(4), type: 'vec4<f32>' },
      uZoomChange: { value: 1, type: 'f32' },
      uWindows: {
        value: new Float32Array(MAX_WINDOWS * 8),
        type: 'vec4<f32>',
        size: MAX_WINDOWS * 2,
      },
      uTileCount: { value: 0, type: 'i32' },
    });
  }

  draw(cells: readonly Cell<MapScene>[]) {
    for (const cell of cells) this.#drawMap(cell);
    this.#dropUnused();
  }

  release(owner: object) {
    const viewer = this.#viewers.get(owner);
    viewer?.mesh.destroy();
    viewer?.overview.destroy();
    this.#viewers.delete(owner);
    this.#tables.release(owner);
    this.#dropUnused();
  }

  trim() {
    for (const { overview } of this.#viewers.values()) overview.destroy();
  }

  destroy() {
    for (const owner of this.#viewers.keys()) this.release(owner);
    for (const shader of this.#shaders.values()) shader.destroy();
  }

  #drawMap({ x, y, width, height, data: scene, previous, owner }: Cell<MapScene>) {
    const viewer: Viewer = this.#viewers.get(owner) ?? {
      mesh: new QuadMesh(this.gpu, layout),
      kinds: 0,
      overview: new Overview(this.gpu),
    };
    this.#viewers.set(owner, viewer);
    if (viewer.scene?.pieces !== scene.pieces || viewer.earlier !== previous?.pieces) {
      this.#write(viewer, scene.pieces, previous?.pieces);
    }
    viewer.scene = scene;

    const table = this.#tables.use(owner, scene.art);
    table.show(scene.frames);
    const grids = this.#gridTexture(scene.grids);
    grids.sync(scene.grids);

    const { view, parallaxOrigin } = scene;
    const footprint = 1 / (view.zoom * Math.min(width / scene.width, height / scene.height));
    const spacing = sampleSpacing(footprint, scene.cellSize);
    const { uniforms } = this.#uniforms;
    uniforms.uCell.set([x, y, width, height]);
    uniforms.uView.set([
      view.x,
      view.y,
      view.x + scene.width / view.zoom / 2 - parallaxOrigin.x,
      view.y + scene.height / view.zoom / 2 - parallaxOrigin.y,
    ]);
    uniforms.uSampling.set([footprint, spacing, Math.ceil(Math.log2(spacing))]);
    uniforms.uTileCount = scene.art.length;
    if (previous) {
      // Differences are taken here, since far from the origin the shader's floats are too coarse.
      const [across, down] = [view.x - previous.view.x, view.y - previous.view.y];
      const widening = (1 / view.zoom - 1 / previous.view.zoom) / 2;
      uniforms.uViewShift.set([
        across,
        down,
        across + scene.width * widening,
        down + scene.height * widening,
      ]);
      uniforms.uZoomChange = previous.view.zoom / view.zoom;
    }

    const { mesh, overview, kinds } = viewer;
    const textures = { uGrids: grids.texture, uTable: table.texture, uAtlas: table.atlas };
    const features = {
      FILTERED: footprint > 1.01,
      MOTION: !!previous,
      FILLS: false,
      RECALLS: false,
    };
    const sight = {
      view: uniforms.uView,
      width: width * footprint,
      height: height * footprint,
      spacing,
    };
    const plan = features.FILTERED && overview.plan(scene, grids.edits, sight);
    if (!plan || !overview.target)
      return mesh.draw({ shader: this.#shader(kinds, features), textures });

    uniforms.uWindows.set(overview.uniforms);
    if (plan === 'fill') {
      const shader = this.#shader(kinds & ~SPRITES, { ...features, MOTION: false, FILLS: true });
      this.gpu.drawInto(overview.target, () => mesh.draw({ shader, textures }));
    }
    const shader = this.#shader(kinds & SPRITES, { ...features, RECALLS: true });
    mesh.draw({ shader, textures: { ...textures, uOverview: overview.target.colorTexture } });
  }

  #write(viewer: Viewer, pieces: readonly Piece[], earlier?: readonly Piece[]) {
    if (!earlier !== !viewer.earlier) {
      viewer.mesh.destroy();
      viewer.mesh = new QuadMesh<string>(this.gpu, earlier ? motionLayout : layout);
    }
    const { mesh } = viewer;
    viewer.earlier = earlier;
    viewer.kinds = 0;
    mesh.begin(pieces.length);
    pieces.forEach((piece, quad) => {
      viewer.kinds |= 1 << piece.what[0];
      mesh.set(quad, 'aBounds', ...piece.bounds);
      mesh.set(quad, 'aPlace', ...piece.place);
      mesh.set(quad, 'aTint', ...piece.tint);
      mesh.set(quad, 'aWhat', ...piece.what);
      mesh.set(quad, 'aShape', ...piece.shape);
      mesh.set(quad, 'aReach', ...piece.reach);
      mesh.set(quad, 'aBox', ...piece.box);
      if (!earlier) return;
      const { matrix, shift } = pieceMotion(piece, earlier[quad]);
      mesh.set(quad, 'aTurn', matrix[0], matrix[1], matrix[2], matrix[3]);
      mesh.set(quad, 'aShift', shift[0], shift[1], (quad + 1) / pieces.length);
    });
  }

  /** The first edit of a map takes over its texture, or copies it if another element shows it too. */
  #gridTexture(grids: TileGrids): GridTexture {
    let texture = this.#grids.get(grids);
    if (texture) return texture;
    const { origin } = grids;
    texture = origin && this.#grids.get(origin);
    if (origin && texture && !this.#isShown(origin)) this.#grids.delete(origin);
    else texture = new GridTexture(this.gpu, grids, texture);
    this.#grids.set(grids, texture);
    return texture;
  }

  #shader(
    kinds: number,
    features: Record<'FILTERED' | 'MOTION' | 'FILLS' | 'RECALLS', boolean>,
  ): Shader {
    const key = [kinds, ...Object.values(features)].join();
    let shader = this.#shaders.get(key);
    if (!shader) {
      const used = Object.entries(PIECE).map(
        ([name, kind]) => [`WITH_${name}`, (kinds >> kind) & 1] as const,
      );
      shader = this.gpu.shader({
        vertex,
        fragment,
        layout: features.MOTION ? motionLayout : layout,
        uniforms: this.#uniforms,
        constants: {
          ...PIECE,
          ...PIECE_FLAG,
          ...TABLE,
          ...Object.fromEntries(used),
          ...features,
          MAX_WINDOWS,
        },
        textures: ['uGrids', 'uTable', 'uAtlas', 'uOverview'],
      });
      this.#shaders.set(key, shader);
    }
    return shader;
  }

  #isShown(grids: TileGrids): boolean {
    return [...this.#viewers.values()].some(({ scene }) => scene?.grids === grids);
  }

  #dropUnused() {
    for (const [grids, texture] of this.#grids) {
      if (this.#isShown(grids)) continue;
      texture.destroy();
      this.#grids.delete(grids);
    }
  }
}

export const createTileBatch: BatchFactory<MapScene> = (gpu) => new TileBatch(gpu);
