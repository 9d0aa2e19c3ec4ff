/** What the elements of a page must look like on the screen. */
import assert from 'node:assert/strict';

/** The same elements as the apps have. */
export const MARKUP = `
  <club-emblem pattern="plain" symbol="none" banner="none" primary-color="red"></club-emblem>
  <coin-field count="20" coin-size="40" paused></coin-field>
  <tile-map src="/files/level.tmx"></tile-map>
  <skinned-avatar src="/files/plain.glb"></skinned-avatar>
  <skinned-avatar src="/files/draco.glb"></skinned-avatar>
  <skinned-avatar src="/files/meshopt.glb"></skinned-avatar>`;

/** The corners of the colour cube. Gold is nearest to yellow. */
const HUES = ['black', 'blue', 'green', 'cyan', 'red', 'magenta', 'yellow', 'white'];

/** For each match once it is drawn, the share of its screenshot that is nearest to each hue. */
export async function huesOf(page, selector) {
  await page.$$eval(selector, (all) => Promise.all(all.map((element) => element.drawComplete)));
  const screenshot = await page.screenshot({ encoding: 'base64', optimizeForSpeed: true });
  const count = async (all, screenshot, HUES) => {
    const file = await fetch(`data:image/png;base64,${screenshot}`);
    const image = await createImageBitmap(await file.blob());
    const canvas = new OffscreenCanvas(image.width, image.height);
    const context = canvas.getContext('2d', { willReadFrequently: true });
    context.drawImage(image, 0, 0);
    return all.map((element) => {
      const { x, y, width, height } = element.getBoundingClientRect();
      const { data } = context.getImageData(x, y, width, height);
      const shares = Object.fromEntries(HUES.map((hue) => [hue, 0]));
      for (let at = 0; at < data.length; at += 4) {
        const hue = 4 * (data[at] >> 7) + 2 * (data[at + 1] >> 7) + (data[at + 2] >> 7);
        shares[HUES[hue]] += 4 / data.length;
      }
      return shares;
    });
  };
  return page.$$eval(selector, count, screenshot, HUES);
}

export function assertShare(shares, hue, least, most) {
  const message = `${hue} should cover ${least} to ${most} of ${JSON.stringify(shares)}`;
  assert.ok(shares[hue] >= least && shares[hue] <= most, message);
}

export async function assertAllDrawn(page) {
  const tags = 'club-emblem, coin-field, tile-map, skinned-avatar';
  const [emblem, coins, ...rest] = await huesOf(page, tags);
  const [maps, [plain, ...compressed]] = [rest.slice(0, -3), rest.slice(-3)];
  assertShare(emblem, 'red', 0.3, 0.8);
  assertShare(coins, 'yellow', 0.01, 0.15);
  assert.ok(maps.length > 0);
  for (const map of maps) {
    // One tile and three, each 180 pixels square, in 640 × 360.
    assertShare(map, 'magenta', 0.135, 0.145);
    assertShare(map, 'cyan', 0.415, 0.425);
  }
  assertShare(plain, 'green', 0.1, 0.6);
  for (const model of compressed) {
    assertShare(model, 'green', plain.green - 0.005, plain.green + 0.005);
  }
}
