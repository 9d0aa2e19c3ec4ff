import assert from 'node:assert/strict';

export const STYLESHEET = '<link rel="stylesheet" href="/node_modules/onedraw/dist/onedraw.css">';

/** Checks that `step` leaves the same elements in the same places, at its end and all the way. */
export async function assertNoShift(page, step) {
  const elements = await page.evaluateHandle(async () => {
    await new Promise((painted) => requestAnimationFrame(() => requestAnimationFrame(painted)));
    return [...document.querySelectorAll('body :not([slot], script)')];
  });
  const boxes = () =>
    elements.evaluate((all) =>
      all.map((element) => {
        const { x, y, width, height } = element.getBoundingClientRect();
        return `${element.localName} ${width} × ${height} at ${x}, ${y}`;
      }),
    );
  const before = await boxes();
  await step();
  assert.deepEqual(await boxes(), before);
  const shifts = await page.evaluate(() => {
    const observer = new PerformanceObserver(() => {});
    observer.observe({ type: 'layout-shift', buffered: true });
    return observer.takeRecords().map(({ sources }) => sources.map(({ node }) => node?.nodeName));
  });
  assert.deepEqual(shifts, []);
}
