// First, so that the tests' own frame requests bypass the spy.
import './page.js';

/** Watches the browser's own WebGL entry points, so nothing here relies on the library's counts. */
const prototype = WebGL2RenderingContext.prototype;

let totals = { draws: 0, uploadedBytes: 0, readBacks: 0, frameRequests: 0 };

/** Every WebGL context that the page has been given. */
export const contexts = new Set();
/** Buffers, textures, renderbuffers and framebuffers that exist. */
export const liveObjects = new Set();

export function spyOn(owner, name, note) {
  const original = owner[name];
  owner[name] = function (...values) {
    const result = original.apply(this, values);
    note(values, result, this);
    return result;
  };
  return () => (owner[name] = original);
}

for (const name of Object.getOwnPropertyNames(prototype)) {
  if (/^draw(Range)?(Arrays|Elements)/.test(name)) spyOn(prototype, name, () => totals.draws++);
  if (/^tex(Sub)?Image|^bufferData/.test(name)) {
    spyOn(prototype, name, (values) => {
      totals.uploadedBytes += values.find(ArrayBuffer.isView)?.byteLength ?? 0;
    });
  }
  if (/^create(Buffer|Texture|Renderbuffer|Framebuffer)$/.test(name)) {
    spyOn(prototype, name, (_, made) => liveObjects.add(made));
    spyOn(prototype, name.replace('create', 'delete'), ([gone]) => liveObjects.delete(gone));
  }
}
spyOn(prototype, 'bufferSubData', ([, , data, , length]) => {
  totals.uploadedBytes += (length || data.length) * data.BYTES_PER_ELEMENT;
});

const sizes = new WeakMap();
const TEXEL_BYTES = { [prototype.RGBA32UI]: 16, [prototype.RGBA16I]: 8 };
spyOn(prototype, 'bufferData', ([target, data], _, gl) => {
  const binding = {
    [gl.ARRAY_BUFFER]: gl.ARRAY_BUFFER_BINDING,
    [gl.ELEMENT_ARRAY_BUFFER]: gl.ELEMENT_ARRAY_BUFFER_BINDING,
  };
  sizes.set(gl.getParameter(binding[target] ?? target), { bytes: data.byteLength ?? data });
});
spyOn(prototype, 'texImage2D', ([, level, format, width, height], _, gl) => {
  if (level > 0) return;
  const texel = TEXEL_BYTES[format] ?? 4;
  sizes.set(gl.getParameter(gl.TEXTURE_BINDING_2D) ?? {}, {
    width,
    height,
    texel,
    bytes: width * height * texel,
  });
});
spyOn(prototype, 'generateMipmap', (_, __, gl) => {
  const size = sizes.get(gl.getParameter(gl.TEXTURE_BINDING_2D) ?? {}) ?? {};
  while (size.width * size.height > 1) {
    [size.width, size.height] = [size.width >> 1 || 1, size.height >> 1 || 1];
    size.bytes += size.width * size.height * size.texel;
  }
});

/** The bytes in buffers and 2D textures. */
export const heldBytes = () =>
  [...liveObjects].reduce((sum, object) => sum + (sizes.get(object)?.bytes ?? 0), 0);

spyOn(prototype, 'readPixels', () => totals.readBacks++);
spyOn(window, 'requestAnimationFrame', () => totals.frameRequests++);
for (const { prototype: canvas } of [HTMLCanvasElement, OffscreenCanvas]) {
  spyOn(canvas, 'getContext', ([type], made) => made && /webgl/.test(type) && contexts.add(made));
}

/** What reached WebGL while `action` ran. */
export async function glCalls(action) {
  totals = { draws: 0, uploadedBytes: 0, readBacks: 0, frameRequests: 0 };
  await action();
  return { ...totals };
}

export const currentContext = () => [...contexts].at(-1);

/** Loses the context, and returns a function that restores it. */
export async function loseContext() {
  const gl = currentContext();
  const extension = gl.getExtension('WEBGL_lose_context');
  const next = (type) =>
    new Promise((resolve) =>
      gl.canvas.addEventListener(type, () => setTimeout(resolve), { once: true }),
    );
  extension.loseContext();
  await next('webglcontextlost');
  return () => {
    extension.restoreContext();
    return next('webglcontextrestored');
  };
}
