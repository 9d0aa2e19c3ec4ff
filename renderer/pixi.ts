import 'pixi.js/unsafe-eval';
import {
  AbstractRenderer,
  Buffer,
  BufferImageSource,
  BufferUsage,
  DOMAdapter,
  GCSystem,
  Geometry,
  GlBufferSystem,
  GlContextSystem,
  GlEncoderSystem,
  GlGeometrySystem,
  GlProgram,
  GlRenderTargetSystem,
  GlShaderSystem,
  GlStateSystem,
  GlTextureSystem,
  GlUboSystem,
  GlUniformGroupSystem,
  ImageSource,
  PlaneGeometry,
  RendererType,
  RenderTarget,
  Shader,
  State,
  Texture,
  TextureSource,
  UniformGroup,
  type WebGLRenderer,
} from 'pixi.js';
import { readLimits } from './raw-gl.js';

/** The classes that batches build with. */
export const pixi = {
  Buffer,
  BufferImageSource,
  BufferUsage,
  Geometry,
  ImageSource,
  PlaneGeometry,
  RenderTarget,
  State,
  TextureSource,
  UniformGroup,
};

export type PixiClasses = typeof pixi;
export { Shader };
export const NO_TEXTURE = Texture.EMPTY.source;

/** Uses a context whose loss and restoration are someone else's business. */
class BorrowedContextSystem extends GlContextSystem {
  adopt(gl: WebGL2RenderingContext) {
    this.gl = gl;
    this.webGLVersion = 2;
    this.getExtensions();
  }

  override destroy() {}
}

/**
 * Pixi's WebGL systems without its scene graph. That also leaves out the scheduler, which would
 * ask for every animation frame on a ticker that the page's own Pixi may share.
 */
const SYSTEMS = {
  gc: GCSystem,
  context: BorrowedContextSystem,
  ubo: GlUboSystem,
  buffer: GlBufferSystem,
  texture: GlTextureSystem,
  renderTarget: GlRenderTargetSystem,
  geometry: GlGeometrySystem,
  uniformGroup: GlUniformGroupSystem,
  shader: GlShaderSystem,
  encoder: GlEncoderSystem,
  state: GlStateSystem,
};

/** Unlike `init()`, this is synchronous, so that a page can start drawing in `beforeprint`. */
export function createPixiRenderer(gl: WebGL2RenderingContext): WebGLRenderer {
  const systems = Object.entries(SYSTEMS).map(([name, value]) => ({ name, value }));
  const config = {
    name: 'webgl',
    type: RendererType.WEBGL,
    renderPipes: [],
    renderPipeAdaptors: [],
  };
  const renderer = new AbstractRenderer({ ...config, systems: [] }) as unknown as WebGLRenderer;
  (renderer['_addSystems'] as (all: typeof systems) => void)(systems);
  Object.assign(renderer, { limits: readLimits(gl) });
  (renderer.context as BorrowedContextSystem).adopt(gl);
  renderer.runners.contextChange.emit(gl);
  return renderer;
}

/** WebGL2 always has `highp`. Reporting itself lost keeps Pixi from using this for anything else. */
const PRECISION_PROBE = {
  getShaderPrecisionFormat: () => ({ precision: 23 }),
  isContextLost: () => true,
};

/** Left alone, `GlProgram` opens a second WebGL context to ask about precision. */
export function createProgram(vertex: string, fragment: string): GlProgram {
  const adapter = DOMAdapter.get();
  const probeCanvas = { getContext: () => PRECISION_PROBE } as unknown as HTMLCanvasElement;
  DOMAdapter.set({ ...adapter, createCanvas: () => probeCanvas });
  try {
    return GlProgram.from({ vertex, fragment, preferredFragmentPrecision: 'highp' });
  } finally {
    DOMAdapter.set(adapter);
  }
}
