import { expect } from 'chai';
import { flush, stats } from '../../../components/index.ts';
import { drive } from '../../support/driver.js';
import { glCalls } from '../../support/gl-spy.js';
import { allDrawn, frames, pause, times, until } from '../../support/page.js';
import { countPixels, decode, difference, pictureOf, pixelAt } from '../../support/pixels.js';
import { field, squares } from '../coin-field/support.js';
import { cells, plainMap, show } from '../tile-map/support.js';

const [red, blue] = [await squares([[255, 0, 0]]), await squares([[0, 0, 255]])];

/** A 30 pixel square, from x = 85 and y = 90. */
async function square(properties) {
  const coins = field({ src: red, coinSize: 30, jumpHeight: 0, motionBlur: 1, ...properties });
  coins.addCoins([100, 120]);
  await coins.drawComplete;
  return coins;
}

function pictureAfter(element, change) {
  Object.assign(element, change);
  flush();
  return pictureOf(element);
}

describe('motion blur', () => {
  afterEach(() => drive('media', []));

  for (const [motionBlur, x, y] of [
    [1, 20, 0],
    [0.5, 0, -48],
    [1, 60, 0],
    [1, 14, 14],
  ]) {
    it(`matches an open shutter of ${motionBlur} over ${x}, ${y}, past the silhouette and in the coin's own colour`, async () => {
      const picture = pictureAfter(await square({ motionBlur, view: { x, y } }), { view: '0 0 1' });
      const instants = times(200, (at) => ((at + 0.5) / 200 - 0.5) * motionBlur);
      const covers = (across, down) =>
        instants.filter(
          (t) => Math.max(Math.abs(across - 100 - x * t), Math.abs(down - 105 - y * t)) < 15,
        ).length / 200;
      const exposed = new ImageData(200, 150);
      for (let at = 0; at < 200 * 150; at++)
        exposed.data.set(
          [255, 0, 0, covers((at % 200) + 0.5, Math.floor(at / 200) + 0.5) * 255],
          at * 4,
        );
      expect(difference(picture, exposed).worst).to.be.below(26);
      expect(
        countPixels(
          picture,
          (red, green, blue, alpha) => alpha > 0 && (red < 250 || green + blue > 0),
        ),
      ).to.equal(0);
    });
  }

  it('settles to the sharp picture, which is what toBlob() gives, and then rests', async () => {
    const coins = await square();
    const blurred = pictureAfter(coins, { view: '20 0 1' });
    const sharp = await decode(await coins.toBlob());
    expect(difference(blurred, sharp).worst).to.be.above(100);
    await until(() => difference(pictureOf(coins), sharp).worst === 0);
    expect(Math.min(...(await coins.readMotionVectors()).data)).to.equal(-20);
    await frames();
    expect(await glCalls(() => pause(250))).to.include({ draws: 0, frameRequests: 0 });
  });

  it('settles after a move in the page, and leaves old motion alone when it is turned on', async () => {
    const coins = await square();
    const inked = (picture) => countPixels(picture, (...color) => color[3] > 0);
    expect(inked(pictureAfter(coins, { view: '20 0 1' }))).to.be.above(1200);
    coins.parentNode.append(coins);
    await until(() => inked(pictureOf(coins)) === 900);
    pictureAfter(coins, { motionVectors: 'always', motionBlur: 0, view: '0 0 1' });
    await pause(200);
    expect(inked(pictureAfter(coins, { motionBlur: 1 }))).to.equal(900);
  });

  it('frees its surfaces once it is turned off, while other things go on moving', async () => {
    const coins = await square({ motionBlur: 0, jumpHeight: 9, paused: false });
    pictureAfter(coins, { motionBlur: 1 });
    expect(stats().batches.motion.gpuBytes).to.be.above(0);
    coins.motionBlur = 0;
    await until(() => !stats().batches.motion?.gpuBytes);
  });

  it('never bleeds between elements', async () => {
    const fields = await Promise.all(
      [red, blue, blue, red].map((src) => square({ src, coinSize: 400, view: '0 -40 1' })),
    );
    fields.forEach((coins, at) => (coins.view = { x: at % 2 ? 50 : -50, y: -90 }));
    await allDrawn(fields);
    const others = fields.map((coins) =>
      countPixels(pictureOf(coins), (...color) => color[coins.src === red ? 2 : 0] > 0),
    );
    expect(others).to.eql([0, 0, 0, 0]);
  });

  it('keeps an object sharp while the camera follows it over blurred ground', async () => {
    const layers = [
      { data: cells(16, 8, (x) => 1 + (x % 2)) },
      { objects: [{ id: 1, gid: 3, x: 56, y: 72 }] },
    ];
    const map = show({ map: plainMap(16, 8, layers), view: '0 0 1', motionBlur: 1 });
    await map.drawComplete;
    map.updateObject(1, { x: 88 });
    const picture = pictureAfter(map, { view: '32 0 1' });
    expect(countPixels(picture, (...color) => color[2] > 0)).to.equal(256);
    expect(countPixels(picture, (...color) => color[2] === 255)).to.equal(256);
    expect(pixelAt(picture, 40, 20)[0]).to.be.closeTo(128, 12);
    expect(countPixels(picture, (...color) => color[3] < 255)).to.equal(0);
  });

  it('is off under reduced motion', async () => {
    await drive('media', [{ name: 'prefers-reduced-motion', value: 'reduce' }]);
    const picture = pictureAfter(await square(), { view: '20 0 1' });
    expect(countPixels(picture, (...color) => color[3] > 0)).to.equal(900);
  });

  it('shows the vectors as hues in the debug view', async () => {
    const coins = await square({ motionBlur: 0, debugView: 'motion' });
    expect(pixelAt(pictureOf(coins), 100, 105).map((part) => part >> 1)).to.eql([64, 64, 64, 127]);
    const [red, green, blue] = pixelAt(pictureAfter(coins, { view: '-10 0 1' }), 110, 105);
    expect([red > 240, green < 80, green === blue]).to.eql([true, true, true]);
  });
});
