import type { RenderTarget, Shader, TextureSource, WebGLRenderer } from 'pixi.js';
import streaks from '../../shaders/chunks/streaks.glsl?raw';
import blur from '../../shaders/motion-blur.frag?raw';
import vertex from '../../shaders/motion-pass.vert?raw';
import tiles from '../../shaders/motion-tiles.frag?raw';
import type { Gpu, Job } from '../contract.js';
import { packCells, type Sheet } from '../pack-cells.js';
import { QuadMesh } from '../quad-mesh.js';
import { Surface } from '../surface.js';
import { VertexLayout } from '../vertex-layout.js';

/** Streaks are sought in tiles of this many pixels, and reach this many tiles each way. */
const SEARCH = { TILE: 16, REACH: 3 };

const layout = new VertexLayout({ aCell: 'uint16x4', aTiles: 'uint16x4', aLook: 'float32x2' });

/** Turns a pass's colours and vectors into blurred pictures, or into pictures of the vectors. */
export class MotionFilter {
  readonly #mesh: QuadMesh<keyof typeof layout.attributes>;
  readonly #uniforms;
  readonly #passes: { surface: Surface; shader: Shader }[];
  readonly #state;

  constructor(renderer: WebGLRenderer, gpu: Gpu) {
    this.#mesh = new QuadMesh(gpu, layout);
    this.#state = Object.assign(gpu.pixi.State.for2d(), { blend: false });
    const uniforms = (this.#uniforms = new gpu.pixi.UniformGroup({
      uTargetSize: { value: new Float32Array(2), type: 'vec2<f32>' },
    }));
    const pass = (OVER_TILES: boolean, SPREAD = false) => ({
      surface: new Surface(renderer, {}, [OVER_TILES ? 'rg16float' : 'bgra8unorm']),
      shader: gpu.shader({
        vertex,
        fragment: OVER_TILES ? tiles : blur,
        layout,
        uniforms,
        chunks: { streaks },
        constants: { ...SEARCH, SPREAD, OVER_TILES },
        textures: ['uColor', 'uMotion', 'uTiles'],
      }),
    });
    this.#passes = [pass(true), pass(true, true), pass(false)];
  }

  /** The target that has the finished cells, in the same places. */
  apply(drawn: RenderTarget, sheet: Sheet<Job>): RenderTarget {
    const tilesOf = (pixels: number) => Math.ceil(pixels / SEARCH.TILE);
    const grids = sheet.cells.map((cell) => ({
      cell,
      width: tilesOf(cell.item.width),
      height: tilesOf(cell.item.height),
    }));
    const [tileSheet] = packCells(grids, Infinity, Infinity);
    const mesh = this.#mesh;
    mesh.begin(grids.length);
    tileSheet.cells.forEach(({ item: { cell, width, height }, x, y }, quad) => {
      const { motion } = cell.item;
      mesh.set(quad, 'aCell', cell.x, cell.y, cell.item.width, cell.item.height);
      mesh.set(quad, 'aTiles', x, y, width, height);
      mesh.set(quad, 'aLook', motion?.shutter ?? 0, Number(motion?.debug));
    });

    const blurred = sheet.cells.some(({ item: { motion } }) => motion?.shutter && !motion.debug);
    const [uColor, uMotion] = drawn.colorTextures;
    let [target, uTiles] = [drawn, undefined as TextureSource | undefined];
    for (const pass of this.#passes.slice(blurred ? 0 : -1)) {
      const { width, height } = pass === this.#passes.at(-1) ? sheet : tileSheet;
      target = pass.surface.begin(width, height);
      this.#uniforms.uniforms.uTargetSize.set(target.size);
      mesh.draw({ shader: pass.shader, state: this.#state, textures: { uColor, uMotion, uTiles } });
      uTiles = target.colorTexture;
    }
    return target;
  }

  destroy() {
    this.#mesh.destroy();
    for (const { surface, shader } of this.#passes) {
      surface.destroy();
      shader.destroy();
    }
  }
}
