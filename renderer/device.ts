import type { RenderTarget, Shader as PixiShader, TextureSource, WebGLRenderer } from 'pixi.js';
import type {
  Batch,
  BatchKind,
  DrawCall,
  Gpu,
  GpuResource,
  Job,
  MemoryParts,
  TexturePatch,
  ShaderSource,
} from './contract.js';
import { GlMeter } from './gl-meter.js';
import type { MotionSurface } from './motion/motion-surface.js';
import { packCells, type Sheet } from './pack-cells.js';
import { createPixiRenderer, createProgram, NO_TEXTURE, pixi, Shader } from './pixi.js';
import {
  copyTexture,
  glObjectOf,
  gpuCaughtUp,
  isLinked,
  letEqualDepthsPass,
  patchTexture,
  readLimits,
} from './raw-gl.js';
import { shaderText } from './shader-text.js';
import { Surface } from './surface.js';

/** Larger surfaces gain nothing, and many drivers can't really allocate the size that they report. */
const MAX_SURFACE_SIDE = 8192;

/** How long surfaces and caches outlive their last use, in milliseconds. */
export const IDLE_DELAY = 2000;

const formatKey = ({ kind: { format }, motion }: Job) =>
  (format.depth ? 1 : 0) +
  (format.antialias ? 2 : 0) +
  (motion ? 4 : 0) +
  (motion?.filtered ? 8 : 0);

const cellOf = ({ width, height, data, motion, owner }: Job, x: number, y: number) => ({
  x,
  y,
  width,
  height,
  data,
  previous: motion?.previous,
  owner,
});

/** The parts of the renderer that are fetched only if a page needs them. */
export interface LateCode {
  MotionSurface?: typeof MotionSurface;
}

/** Everything that lives in one WebGL context. A loss discards it whole. */
export class Device implements Gpu {
  readonly pixi = pixi;
  readonly maxTextureSize: number;
  readonly maxTextureLayers: number;
  readonly maxPointSize: number;
  readonly maxSide: number;
  readonly meter: GlMeter;
  readonly #renderer: WebGLRenderer;
  readonly #surfaces = new Map<number, Surface>();
  readonly #batches = new Map<BatchKind, { batch: Batch<unknown>; owners: Set<object> }>();
  readonly #blending = pixi.State.for2d();
  readonly #surfaceSize = new Float32Array(2);
  /** Until the GPU has caught up with the last step of a batch's `prepare()`. */
  #preparing?: Promise<void>;
  /** Set while such a step runs, and called before its first draw. */
  #beforeRehearsal?: () => void;

  constructor(
    gl: WebGL2RenderingContext,
    readonly code: LateCode,
  ) {
    const limits = readLimits(gl);
    this.maxTextureSize = limits.maxTextureSize;
    this.maxTextureLayers = limits.maxTextureLayers;
    this.maxPointSize = limits.maxPointSize;
    this.maxSide = Math.min(this.maxTextureSize, MAX_SURFACE_SIDE);
    this.meter = new GlMeter(gl);
    this.#renderer = createPixiRenderer(gl);
    letEqualDepthsPass(gl);
  }

  get hasFloatTargets(): boolean {
    return !!this.#renderer.context.extensions.colorBufferFloat;
  }

  shader(source: ShaderSource): PixiShader {
    const glProgram = createProgram(shaderText(source, 'vertex'), shaderText(source, 'fragment'));
    if (!isLinked(this.#renderer, glProgram)) {
      throw new Error("its shader didn't compile; the console has the lines");
    }
    const surface = { uSurfaceSize: { value: this.#surfaceSize, type: 'vec2<f32>' } };
    const textures = Object.fromEntries(source.textures?.map((name) => [name, NO_TEXTURE]) ?? []);
    const uniforms = source.uniforms && { uniforms: source.uniforms };
    return new Shader({ glProgram, resources: { ...textures, ...uniforms, surface } });
  }

  draw({ textures = {}, state = this.#blending, ...call }: DrawCall) {
    this.#beforeRehearsal?.();
    const { resources } = call.shader;
    for (const name in textures) resources[name] = textures[name] ?? NO_TEXTURE;
    this.#renderer.encoder.draw({ ...call, state });
    // Letting go again leaves batches free to destroy their textures at any time.
    for (const name in textures) resources[name] = NO_TEXTURE;
  }

  drawInto(target: RenderTarget, draws: () => void) {
    const { renderTarget: targets } = this.#renderer;
    const surface = targets.renderTarget;
    targets.bind({ target, clear: true });
    this.#surfaceSize.set(target.size);
    draws();
    targets.bind({ target: surface, clear: false });
    this.#surfaceSize.set(surface.size);
  }

  patch(texture: TextureSource, patch: TexturePatch) {
    patchTexture(this.#renderer, texture, patch);
  }

  copy(from: TextureSource, to: TextureSource) {
    copyTexture(this.#renderer, from, to);
  }

  upload(resource: GpuResource) {
    if (resource instanceof pixi.Buffer) this.#renderer.buffer.updateBuffer(resource);
    else this.#renderer.texture.bindSource(resource);
  }

  bytesOf(resources: Iterable<GpuResource | undefined>): number {
    let bytes = 0;
    for (const resource of resources) {
      bytes += this.meter.bytesOf(resource && glObjectOf(this.#renderer, resource));
    }
    return bytes;
  }

  memoryOf(owner: object): MemoryParts {
    const own = [...this.#batches.values()].find(({ owners }) => owners.has(owner));
    return own?.batch.memory?.(owner, own.owners.size > 1) ?? {};
  }

  /** Reading a frame back waits for all that came before it, so slow work is done ahead, in steps. */
  prepare(job: Job): Promise<void> | undefined {
    // A hidden tab has no one to keep waiting, and its timers are slow.
    if (document.hidden) return undefined;
    try {
      const { batch, owners } = this.#batch(job.kind);
      if (!batch.prepare) return undefined;
      owners.add(job.owner);
      let rehearsed = false;
      this.#beforeRehearsal = () => {
        rehearsed = true;
        this.meter.account = '';
        this.#surfaceSize.set(this.#surface(job).begin(1, 1).size);
        this.meter.account = job.kind.name;
      };
      if (!batch.prepare(cellOf(job, 0, 0), !this.#preparing)) return undefined;
      // A driver may compile the resolve of its samples too.
      if (rehearsed) this.#renderer.renderTarget.finishRenderPass();
    } catch {
      // Drawing it meets the same fault, and reports it.
      return undefined;
    } finally {
      this.#beforeRehearsal = undefined;
    }
    return (this.#preparing ??= gpuCaughtUp(this.#renderer.gl).then(() => {
      this.#preparing = undefined;
    }));
  }

  /** Draws and hands over the jobs. If the context is lost, the rest get no answer. */
  render(jobs: readonly Job[], maxSurfaceBytes: number) {
    const start = performance.now();
    this.meter.startFrame();
    for (const alike of Map.groupBy(jobs, formatKey).values()) {
      const surface = this.#surface(alike[0]);
      this.#renderAlike(alike, surface, maxSurfaceBytes / surface.pixelBytes);
    }
    for (const [key, surface] of this.#surfaces) {
      if (start - surface.lastUsed < IDLE_DELAY) continue;
      surface.destroy();
      this.#surfaces.delete(key);
    }
  }

  #renderAlike(jobs: readonly Job[], surface: Surface, maxArea: number) {
    for (const sheet of packCells(jobs, this.maxSide, maxArea)) {
      if (this.#renderer.context.isLost) return;
      try {
        this.#renderSheet(sheet, surface);
      } catch (cause) {
        if (this.#renderer.context.isLost) return;
        // Halving finds the job at fault, and lets the others through.
        const suspects = sheet.cells.map(({ item }) => item);
        const half = suspects.length >> 1;
        if (half === 0) suspects[0].fail(cause);
        else {
          this.#renderAlike(suspects.slice(0, half), surface, maxArea);
          this.#renderAlike(suspects.slice(half), surface, maxArea);
        }
      }
    }
  }

  #renderSheet(sheet: Sheet<Job>, surface: Surface) {
    const { width, height, cells } = sheet;
    const streams = (item: Job) =>
      item.takeBitmap && this.#renderer.gl.canvas instanceof OffscreenCanvas;
    const first = cells.find(({ item }) => streams(item))?.item;
    if (first) surface.expectBitmap(first.width, first.height);
    this.meter.account = '';
    let target = surface.begin(width, height);
    this.#surfaceSize.set(target.size);
    for (const [kind, own] of Map.groupBy(cells, ({ item }) => item.kind)) {
      const { batch, owners } = this.#batch(kind);
      for (const { item } of own) owners.add(item.owner);
      batch.draw(own.map(({ item, x, y }) => cellOf(item, x, y)));
      this.meter.current.elements += own.length;
    }
    this.#renderer.renderTarget.finishRenderPass();
    this.meter.account = 'motion';
    target = surface.finish?.(target, sheet) ?? target;

    const image = cells.some(({ item }) => !streams(item)) && surface.read(target, width, height);
    if (this.#renderer.context.isLost) return;
    for (const { item, x, y } of cells) {
      if (streams(item)) item.takeBitmap?.(surface.bitmap(target, x, y, item.width, item.height));
      else if (image) item.takePixels(image, x, y);
      item.motion?.drawn();
    }
  }

  #surface(job: Job): Surface {
    let surface = this.#surfaces.get(formatKey(job));
    if (!surface) {
      const [{ format }, { MotionSurface }] = [job.kind, this.code];
      surface =
        job.motion && MotionSurface
          ? new MotionSurface(this.#renderer, format, this)
          : new Surface(this.#renderer, format);
      this.#surfaces.set(formatKey(job), surface);
    }
    return surface;
  }

  /** A kind's batch, which is charged for what follows. */
  #batch(kind: BatchKind) {
    this.meter.account = kind.name;
    const live = this.#batches.get(kind) ?? {
      batch: kind.create(this),
      owners: new Set<object>(),
    };
    this.#batches.set(kind, live);
    return live;
  }

  /** Frees what is held for an element, and its batch if it was the last. */
  release(owner: object) {
    for (const [kind, { batch, owners }] of this.#batches) {
      if (!owners.delete(owner)) continue;
      batch.release?.(owner);
      if (owners.size > 0) continue;
      this.#batches.delete(kind);
      batch.destroy();
      if (this.#batches.size === 0) this.trim();
    }
  }

  /** Frees the surfaces and the batches' caches. */
  trim() {
    for (const surface of this.#surfaces.values()) surface.destroy();
    for (const { batch } of this.#batches.values()) batch.trim?.();
    Object.assign(this.#renderer.gl.canvas, { width: 1, height: 1 });
  }

  destroy() {
    for (const { batch } of this.#batches.values()) batch.destroy();
    this.#batches.clear();
    this.trim();
    this.#renderer.destroy();
  }
}
