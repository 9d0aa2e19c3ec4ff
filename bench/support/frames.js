export const nextFrame = () => new Promise(requestAnimationFrame);

/** Turns `draw(seconds)` into a step of one displayed frame, after a few frames to warm it up. */
export async function animation(draw, warmUps = 2) {
  const step = async (frame) => {
    await nextFrame();
    return draw(frame / 60);
  };
  for (let frame = 0; frame < warmUps; frame++) await step(frame);
  return step;
}
