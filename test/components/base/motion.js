import { expect } from 'chai';
import { pictureOf } from '../../support/pixels.js';

/** Makes a change in one frame, and gives the pictures before and after it and the vectors. */
export async function step(element, change) {
  await element.drawComplete;
  element.resetMotion();
  await element.drawComplete;
  const before = pictureOf(element);
  if (typeof change === 'function') change();
  else Object.assign(element, change);
  await element.drawComplete;
  return { before, after: pictureOf(element), vectors: await element.readMotionVectors() };
}

/** Visits the centre of each opaque pixel whose neighbours are opaque too. */
function eachInterior({ data, width, height }, visit) {
  for (let y = 1; y < height - 1; y++) {
    for (let x = 1; x < width - 1; x++) {
      const at = y * width + x;
      if ([0, -1, 1, -width, width].every((step) => data[(at + step) * 4 + 3] === 255))
        visit(x + 0.5, y + 0.5, at);
    }
  }
}

/** `expected` is a vector, or gives one for a pixel and its colour; or nothing, to pass it over. */
export function expectVectors({ after, vectors }, expected) {
  let [worst, checked, where] = [0, 0];
  eachInterior(after, (x, y, at) => {
    const wanted = Array.isArray(expected)
      ? expected
      : expected(x, y, after.data.subarray(at * 4, at * 4 + 4));
    if (!wanted) return;
    checked++;
    const found = vectors.data.subarray(at * 2, at * 2 + 2);
    const error = Math.hypot(found[0] - wanted[0], found[1] - wanted[1]);
    if (!(error <= worst)) [worst, where] = [error, `at ${x}, ${y}: ${found} for ${wanted}`];
  });
  expect(checked).to.be.above(100);
  expect(worst, where).to.be.below(0.1);
}

/** The share of pixels that differ from the earlier picture: where they are, and where the vectors point. */
export function warpErrors({ before, after, vectors }) {
  let [still, warped, count] = [0, 0, 0];
  const gap = (at, x, y) => {
    const [left, top] = [Math.floor(x - 0.5), Math.floor(y - 0.5)];
    const [across, down] = [x - 0.5 - left, y - 0.5 - top];
    const channel = (part) => {
      const row = (y) =>
        [0, 1].map((step) => before.data[(y * before.width + left + step) * 4 + part]);
      const [upper, lower] = [row(top), row(top + 1)].map(([a, b]) => a + (b - a) * across);
      return Math.abs(upper + (lower - upper) * down - after.data[at * 4 + part]);
    };
    return Math.max(channel(0), channel(1), channel(2), channel(3));
  };
  eachInterior(after, (x, y, at) => {
    const [fromX, fromY] = [x - vectors.data[at * 2], y - vectors.data[at * 2 + 1]];
    if (Math.min(fromX, fromY, after.width - fromX, after.height - fromY) < 1) return;
    count++;
    still += gap(at, x, y) > 48;
    warped += gap(at, fromX, fromY) > 48;
  });
  return { still: still / count, warped: warped / count };
}

export function expectWarpMatches(frames, most = 0.02) {
  const { still, warped } = warpErrors(frames);
  expect(warped).to.be.below(Math.min(most, still / 4));
}

export const STILL = [0, 0];

/** What each mode writes, given the vectors for the camera alone, with the object, and with the shader too. */
export const byMode = (camera, object, shader) =>
  Object.entries({ camera, auto: object, always: shader, zero: STILL });
