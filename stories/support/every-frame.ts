/** Calls `step` with the seconds since the last frame, until it returns false or `element` has left the page. */
export function everyFrame(element: Element, step: (seconds: number) => boolean | void) {
  let last: number | undefined;
  requestAnimationFrame(function frame(now) {
    // The first frame may come before Storybook has mounted the story.
    if (!element.isConnected && last !== undefined) return;
    const seconds = Math.min(now - (last ?? now), 100) / 1000;
    last = now;
    if (step(seconds) !== false) requestAnimationFrame(frame);
  });
}

export const prefersStillness = () => matchMedia('(prefers-reduced-motion: reduce)').matches;
