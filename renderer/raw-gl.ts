/** The WebGL calls that Pixi has no fitting form of. Each says why. */
import type { Buffer, GlProgram, RenderTarget, TextureSource, WebGLRenderer } from 'pixi.js';
import type { TexturePatch } from './contract.js';

/** Pixi's limits system lacks the texture sizes, and compiles a test shader at start-up. */
export const readLimits = (gl: WebGL2RenderingContext) => ({
  maxTextures: gl.getParameter(gl.MAX_TEXTURE_IMAGE_UNITS) as number,
  maxTextureSize: gl.getParameter(gl.MAX_TEXTURE_SIZE) as number,
  maxTextureLayers: gl.getParameter(gl.MAX_ARRAY_TEXTURE_LAYERS) as number,
  maxPointSize: (gl.getParameter(gl.ALIASED_POINT_SIZE_RANGE) as Float32Array)[1],
  minUniformBufferOffsetAlignment: gl.getParameter(gl.UNIFORM_BUFFER_OFFSET_ALIGNMENT) as number,
});

/** Pixi logs a shader's errors, with line numbers, and then draws nothing without saying so. */
export function isLinked({ gl, shader }: WebGLRenderer, program: GlProgram): boolean {
  return gl.getProgramParameter(shader._getProgramData(program).program, gl.LINK_STATUS) as boolean;
}

/** Pixi's states have no depth function. With this one, a decal may lie in its surface's plane. */
export const letEqualDepthsPass = (gl: WebGL2RenderingContext) => gl.depthFunc(gl.LEQUAL);

/** Resolves when the GPU has done all that it was given. Pixi has no fences. */
export async function gpuCaughtUp(gl: WebGL2RenderingContext) {
  const fence = gl.fenceSync(gl.SYNC_GPU_COMMANDS_COMPLETE, 0);
  gl.flush();
  while (fence && gl.getSyncParameter(fence, gl.SYNC_STATUS) === gl.UNSIGNALED) {
    await new Promise((resolve) => setTimeout(resolve));
  }
  gl.deleteSync(fence);
}

/** The WebGL object behind a resource, if it has one yet. Pixi's getters would make one. */
export function glObjectOf({ uid }: WebGLRenderer, resource: TextureSource | Buffer) {
  const held = resource._gpuData[uid] as { texture?: WebGLTexture; buffer?: WebGLBuffer } | null;
  return held?.texture ?? held?.buffer;
}

function bindForWriting({ texture }: WebGLRenderer, source: TextureSource) {
  texture.bindSource(source, 0);
  (texture['_activateLocation'] as (unit: number) => void)(0);
  return texture.getGlSource(source);
}

/** Pixi uploads a texture array whole, and part of a 2D texture only from a copy of all of it. */
export function patchTexture(renderer: WebGLRenderer, source: TextureSource, patch: TexturePatch) {
  const { gl, texture } = renderer;
  const { x, y, layer, width, height } = patch;
  const { target, format, type: ownType } = bindForWriting(renderer, source);
  const type = patch.texels instanceof Float32Array ? gl.FLOAT : ownType;
  const premultiply = (texture['_premultiplyAlpha'] = !ArrayBuffer.isView(patch.texels));
  gl.pixelStorei(gl.UNPACK_PREMULTIPLY_ALPHA_WEBGL, premultiply);
  const texels = patch.texels as ArrayBufferView;
  if (layer === undefined) gl.texSubImage2D(target, 0, x, y, width, height, format, type, texels);
  else gl.texSubImage3D(target, 0, x, y, layer, width, height, 1, format, type, texels);
}

/** Pixi's `copyToTexture` unbinds the pass that is being drawn. */
export function copyTexture(renderer: WebGLRenderer, from: TextureSource, to: TextureSource) {
  const { gl } = renderer;
  const { texture } = renderer.texture.getGlSource(from);
  const pass = gl.getParameter(gl.READ_FRAMEBUFFER_BINDING) as WebGLFramebuffer | null;
  const reader = gl.createFramebuffer();
  gl.bindFramebuffer(gl.READ_FRAMEBUFFER, reader);
  const { target } = bindForWriting(renderer, to);
  const [read, color] = [gl.READ_FRAMEBUFFER, gl.COLOR_ATTACHMENT0];
  if (to.viewDimension === '2d') {
    gl.framebufferTexture2D(read, color, target, texture, 0);
    gl.copyTexSubImage2D(target, 0, 0, 0, 0, 0, from.width, from.height);
  } else {
    for (let layer = 0; layer < from.arrayLayerCount; layer++) {
      gl.framebufferTextureLayer(read, color, texture, 0, layer);
      gl.copyTexSubImage3D(target, 0, 0, 0, layer, 0, 0, from.width, from.height);
    }
  }
  gl.bindFramebuffer(gl.READ_FRAMEBUFFER, pass);
  gl.deleteFramebuffer(reader);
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

/** Part of a target's second attachment. Pixi reads only bytes, and only from the first. */
export function readFloats(
  renderer: WebGLRenderer,
  target: RenderTarget,
  x: number,
  y: number,
  width: number,
  height: number,
) {
  const [{ gl }, floats] = [renderer, new Float32Array(width * height * 4)];
  bindResolved(renderer, target);
  gl.readBuffer(gl.COLOR_ATTACHMENT1);
  gl.readPixels(x, y, width, height, gl.RGBA, gl.FLOAT, floats);
  gl.readBuffer(gl.COLOR_ATTACHMENT0);
  return floats;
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
