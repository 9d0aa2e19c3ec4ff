/** The WebGL calls that Pixi has no fitting form of. Each says why. */
import type { GlProgram, RenderTarget, TextureSource, WebGLRenderer } from 'pixi.js';
import type { LayerPatch } from './contract.js';

/** Pixi's limits system lacks the texture sizes, and compiles a test shader at start-up. */
export const readLimits = (gl: WebGL2RenderingContext) => ({
  maxTextures: gl.getParameter(gl.MAX_TEXTURE_IMAGE_UNITS) as number,
  maxTextureSize: gl.getParameter(gl.MAX_TEXTURE_SIZE) as number,
  maxTextureLayers: gl.getParameter(gl.MAX_ARRAY_TEXTURE_LAYERS) as number,
  minUniformBufferOffsetAlignment: gl.getParameter(gl.UNIFORM_BUFFER_OFFSET_ALIGNMENT) as number,
});

/** Pixi logs a shader's errors, with line numbers, and then draws nothing without saying so. */
export function isLinked({ gl, shader }: WebGLRenderer, program: GlProgram): boolean {
  return gl.getProgramParameter(shader._getProgramData(program).program, gl.LINK_STATUS) as boolean;
}

/** Pixi uploads a texture array whole. */
export function patchLayer(
  { gl, texture }: WebGLRenderer,
  array: TextureSource,
  patch: LayerPatch,
) {
  const { x, y, layer, width, height, texels } = patch;
  texture.bindSource(array, 0);
  (texture['_activateLocation'] as (unit: number) => void)(0);
  const { target, format, type } = texture.getGlSource(array);
  const texelType = texels instanceof Float32Array ? gl.FLOAT : type;
  // WebGL refuses this flag for arrays, and an image upload may have left it on.
  gl.pixelStorei(gl.UNPACK_PREMULTIPLY_ALPHA_WEBGL, (texture['_premultiplyAlpha'] = false));
  gl.texSubImage3D(target, 0, x, y, layer, width, height, 1, format, texelType, texels);
}

function bindResolved({ renderTarget }: WebGLRenderer, target: RenderTarget) {
  const { resolveTargetFramebuffer } = renderTarget.getGpuRenderTarget(target);
  renderTarget.adaptor.bindFramebuffer(resolveTargetFramebuffer);
  return resolveTargetFramebuffer;
}

/** Pixi's `getPixels` allocates a new array for every read. */
export function readPixels(renderer: WebGLRenderer, target: RenderTarget, image: ImageData) {
  const { gl } = renderer;
  bindResolved(renderer, target);
  gl.readPixels(0, 0, image.width, image.height, gl.RGBA, gl.UNSIGNED_BYTE, image.data);
}

/** Fills the context's canvas from the target, flipped. Pixi would spend a draw call on it. */
export function blitToCanvas(renderer: WebGLRenderer, target: RenderTarget, x: number, y: number) {
  const { gl } = renderer;
  const { width, height } = gl.canvas;
  const source = bindResolved(renderer, target);
  gl.bindFramebuffer(gl.DRAW_FRAMEBUFFER, null);
  const [right, bottom] = [x + width, y + height];
  gl.blitFramebuffer(x, y, right, bottom, 0, height, width, 0, gl.COLOR_BUFFER_BIT, gl.NEAREST);
  gl.bindFramebuffer(gl.DRAW_FRAMEBUFFER, source);
}
