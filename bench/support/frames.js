export const nextFrame = () => new Promise(requestAnimationFrame);

const WARM_UPS = 2;

let lastContext;

/** Call this before a contender starts. The function that it returns waits for its drawing. */
export function readBackFence() {
  for (const { prototype } of [WebGLRenderingContext, WebGL2RenderingContext]) {
    const { clear } = prototype;
    prototype.clear = function (mask) {
      clear.call((lastContext = this), mask);
    };
  }
  const pixel = new Uint8Array(4);
  return () =>
    lastContext.readPixels(0, 0, 1, 1, lastContext.RGBA, lastContext.UNSIGNED_BYTE, pixel);
}

/** Turns `draw(seconds)` into a step of one displayed frame, after a few frames to warm it up. */
export async function animation(draw) {
  const step = async (frame) => {
    await nextFrame();
    return draw(frame / 60);
  };
  for (let frame = 0; frame < WARM_UPS; frame++) await step(frame);
  return step;
}
