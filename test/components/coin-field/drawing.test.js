import { expect } from 'chai';
import { configure, stats } from '../../../components/coin-field/register.ts';
import { glCalls, loseContext } from '../../support/gl-spy.js';
import { allDrawn, frames, mountOne, pause, times, until } from '../../support/page.js';
import { countPixels, decode, difference, pixelAt } from '../../support/pixels.js';
import { boundsOf, drawn, field, FRAME_COLORS, squares } from './support.js';

const opaque = (red, green, blue, alpha) => alpha === 255;
const expectBox = (found, wanted, note) =>
  wanted.forEach((edge, at) =>
    expect(found[at], `${note}: ${found} for ${wanted}`).to.be.closeTo(edge, 0.51),
  );

/** The write-up's own form of the jump. */
const rise = (time) => 1 - 4 * (0.5 - (((time % 1) + 1) % 1)) ** 2;

describe('how coins are drawn', () => {
  it('jumps on a parabola and spins through the flipbook, at any time up to weeks', async () => {
    const coins = field({ src: await squares() });
    coins.addCoins({ x: 50, y: 100 });
    for (const start of [0, -3, 7 * 86400, 70 * 86400]) {
      for (const part of [0, 0.1, 0.26, 0.5, 0.51, 0.8, 0.99]) {
        coins.currentTime = start + part;
        const picture = await drawn(coins);
        const foot = 100 - 40 * rise(part);
        expectBox(boundsOf(picture), [42, foot - 16, 58, foot], start + part);
        expect(pixelAt(picture, 50, foot - 8)).to.eql([...FRAME_COLORS[Math.floor(part * 4)], 255]);
      }
    }
  });

  it('gives a jumping coin its own height, phase, frame, tint and size, whatever the variation', async () => {
    for (const variation of [0, 1]) {
      const coins = field({ src: await squares(), variation, currentTime: 0.125 });
      const [id] = coins.addCoins({
        x: 60,
        y: 120,
        height: 0.6,
        phase: 0.25,
        spin: 0.75,
        tint: '#f80',
        size: 32,
      });
      const foot = 120 - 40 * 0.6 * rise(0.375);
      let picture = await drawn(coins);
      expectBox(boundsOf(picture), [44, foot - 32, 76, foot], 'own');
      pixelAt(picture, 60, foot - 16).forEach((value, at) =>
        expect(value).to.be.closeTo([255, 136, 0, 255][at], 2),
      );

      coins.updateCoins(id, { jumps: false, size: null, tint: null });
      picture = await drawn(coins);
      expectBox(boundsOf(picture), [52, 104, 68, 120], 'still');
      expect(pixelAt(picture, 60, 110)).to.eql([255, 255, 255, 255]);
    }
  });

  it('runs from marching in step to random', async () => {
    const coins = field({ src: await squares(), coinSize: 4, currentTime: 0.4 });
    const ids = coins.addCoins(times(40, (at) => ({ x: 2 + at * 5, y: 100 })));
    const spreads = [];
    for (const variation of [0, 0.2, 1]) {
      coins.variation = variation;
      const picture = await drawn(coins);
      const [, top, , bottom] = boundsOf(picture);
      spreads.push(bottom - top - 4);
      for (const { x, y, lift } of [...ids].map((id) => coins.getCoin(id))) {
        expect(pixelAt(picture, x, y - lift - 2)[3], 'the CPU and the shader agree').to.equal(255);
      }
    }
    expect(spreads[0]).to.equal(0);
    expect(spreads[1]).to.be.within(2, 12);
    expect(spreads[2]).to.be.above(28);
  });

  it('keeps shadows on the ground and beneath every coin, in the same draw', async () => {
    const coins = field({ src: await squares(), shadow: 0.5, coinSize: 20, currentTime: 0.5 });
    coins.addCoins([
      { x: 45, y: 110, jumps: false },
      { x: 55, y: 100 },
    ]);
    expect((await glCalls(() => coins.drawComplete)).draws).to.equal(1);
    const picture = await drawn(coins);
    expect(pixelAt(picture, 52, 100), "the later coin's shadow is under the earlier coin").to.eql([
      0, 0, 255, 255,
    ]);
    expect(pixelAt(picture, 59, 100).slice(0, 3)).to.eql([0, 0, 0]);
    expect(pixelAt(picture, 59, 100)[3]).to.be.within(60, 128);
    expect(pixelAt(picture, 45, 111)[3]).to.be.closeTo(128, 1);
  });

  it('spins a shadow with its coin', async () => {
    const coins = field({ shadow: 0.5, coinSize: 60, jumpDuration: 1e9 });
    coins.addCoins({ x: 100, y: 120, phase: 0.5 });
    const widths = [];
    for (const time of [0, 0.3, 0.5]) {
      coins.currentTime = time;
      const picture = await drawn(coins);
      const coin = boundsOf(picture, opaque);
      const shadow = boundsOf(picture, (red, green, blue, alpha) => red === 0 && alpha > 60);
      widths.push(shadow[2] - shadow[0]);
      expect(widths.at(-1)).to.be.closeTo((coin[2] - coin[0]) * 0.7, 3);
    }
    expect(widths[2]).to.be.below(widths[0] / 4);
  });

  it('pans and zooms, up to coins larger than a point can be', async () => {
    const coins = field({ src: await squares() }, 'width: 1200px; height: 400px');
    coins.addCoins({ x: 1000, y: -500 });
    coins.view = { x: 980, y: -540, zoom: 2.5 };
    expectBox(boundsOf(await drawn(coins)), [30, 60, 70, 100], 'object');
    coins.setAttribute('view', ' 991.5, -502  100');
    const picture = await drawn(coins);
    expectBox(boundsOf(picture), [50, 0, 1200, 200], 'text');
    expect(countPixels(picture, opaque)).to.equal(1150 * 200);
  });

  it('draws every field in one call, and no coin spills into another', async () => {
    const small = 'width: 40px; height: 40px';
    const fields = [
      field({ src: await squares([[255, 0, 0]]), coinSize: 30 }, small),
      field({}, small),
      field({ src: await squares([[0, 255, 0]], 1, 100), coinSize: 300, pixelated: false }, small),
      field({ count: 3000, metal: 'silver', shadow: 1 }),
    ];
    await allDrawn(fields);
    fields[0].addCoins([-10, 20, 50, 20, 20, 5, 20, 65]);
    fields[2].addCoins([20, 150]);
    for (const each of fields) each.currentTime = 0;
    expect((await glCalls(() => allDrawn(fields))).draws).to.equal(1);
    const [red, empty, green] = await Promise.all(fields.map(drawn));
    expect(countPixels(red, (r, g, b, alpha) => alpha && r === 255 && g === 0)).to.equal(
      5 * 20 * 2 + 30 * 5 * 2,
    );
    expect(countPixels(red, opaque)).to.equal(500);
    expect(boundsOf(empty)).to.equal(null);
    expect(countPixels(green, (r, g, b, alpha) => alpha === 255 && r === 0 && g === 255)).to.equal(
      1600,
    );
  });

  it('scatters evenly inside its box, the same for the same seed', async () => {
    const make = (attributes) => mountOne(`<coin-field paused ${attributes}></coin-field>`);
    const fields = ['count="500" seed="a"', 'seed=" A" count=" 500 "', 'count="500" seed="b"'].map(
      make,
    );
    const [first, same, other] = await Promise.all(fields.map(drawn));
    expect(difference(first, same).worst).to.be.at.most(3);
    expect(difference(first, other).mean).to.be.above(20);

    const squaresFilled = new Map();
    for (const { x, y, size } of [...fields[0].coinIds].map((id) => fields[0].getCoin(id))) {
      expect(x - size / 2 >= 0 && x + size / 2 <= 640 && y - size - 16 >= 0 && y <= 360).to.equal(
        true,
      );
      const key = Math.floor((x - 10) / 124) * 5 + Math.floor((y - 36) / 64.2);
      squaresFilled.set(key, (squaresFilled.get(key) ?? 0) + 1);
    }
    expect(
      [...squaresFilled.values()].filter((count) => count >= 15 && count <= 25),
    ).to.have.length(25);
  });

  it('draws gold, silver and bronze, crisply, from 8 to 256 px', async () => {
    for (const size of [8, 32, 256]) {
      const coins = field(
        { coinSize: size, metal: ' Silver', pixelated: false },
        'width: 800px; height: 260px',
      );
      coins.addCoins([130, 258, 400, 258, 670, 258], { metal: ['gold', null, 'bronze'] });
      const picture = await drawn(coins);
      const [gold, silver, bronze] = [130, 400, 670].map((x) =>
        pixelAt(picture, x + size * 0.3, 258 - size / 2),
      );
      expect(gold[0] - gold[2]).to.be.above(110);
      expect(Math.abs(silver[0] - silver[2])).to.be.below(40);
      expect(bronze[1]).to.be.below(gold[1] - 20);
      const soft = countPixels(picture, (red, green, blue, alpha) => alpha > 20 && alpha < 235);
      expect(soft / (3 * Math.PI * size), 'the width of the soft edge').to.be.within(0.3, 1.5);
    }
  });

  it('moves at the same speed at any frame rate', async () => {
    const coins = field({ src: await squares(), jumpDuration: 8, jumpHeight: 120, paused: false });
    coins.addCoins({ x: 50, y: 140 });
    await coins.drawComplete;
    for (const maxFps of [4, undefined]) {
      configure({ maxFps });
      coins.paused = false;
      coins.currentTime = 0;
      const start = performance.now();
      await pause(700);
      coins.paused = true;
      const foot = 140 - 120 * rise((performance.now() - start) / 8000);
      expect(boundsOf(await drawn(coins))[3]).to.be.closeTo(foot, 1.5);
    }
  });

  it('costs nothing while it is empty', async () => {
    await field({ paused: false }).drawComplete;
    await frames();
    expect(await glCalls(frames)).to.include({ draws: 0, frameRequests: 0 });
  });

  it('keeps coins and edits through context loss and a long absence, and in toBlob', async () => {
    const coins = field({ count: 1500, variation: 1, currentTime: 0.3 });
    await coins.drawComplete;
    coins.removeCoins(times(700, (at) => at * 2));
    coins.updateCoins(1499, { tint: 'red', size: 50 });
    const before = await drawn(coins);
    await (
      await loseContext()
    )();
    expect(difference(await decode(await coins.toBlob()), before).worst).to.be.at.most(2);

    const container = coins.parentNode;
    coins.remove();
    await until(() => !stats().batches.coins?.gpuBytes);
    expect(difference(await decode(await coins.toBlob()), before).worst).to.be.at.most(2);
    container.append(coins);
    expect(difference(await drawn(coins), before).worst).to.be.at.most(1);
  });
});

describe('what coins upload and hold', () => {
  const uploaded = async (coins, change) => {
    const { uploadedBytes } = await glCalls(() => (change(), coins.drawComplete));
    return uploadedBytes;
  };
  const FRAME_BYTES = 200;

  it('is nothing per coin for a frame, a setting or a resize, and at most 32 bytes a coin', async () => {
    await until(() => !stats().batches.coins?.gpuBytes);
    const coins = field({ count: 1_000_000, coinSize: 1, shadow: 0.3 });
    expect((await glCalls(() => coins.drawComplete)).draws).to.equal(1);
    expect(stats().batches.coins.gpuBytes / 1e6).to.be.within(16, 32);
    expect(await uploaded(coins, () => (coins.currentTime = 0.3))).to.be.at.most(FRAME_BYTES);
    const retune = () =>
      Object.assign(coins, { variation: 0.5, jumpHeight: 3, view: '5 5 1' }).style.setProperty(
        'width',
        '150px',
      );
    expect(await uploaded(coins, retune)).to.be.at.most(FRAME_BYTES);
    coins.count = 200_000;
    await coins.drawComplete;
    expect(stats().batches.coins.gpuBytes / 2e5).to.be.below(32);
  });

  it('is only what an edit changed, even when the texture has to grow', async () => {
    await until(() => !stats().batches.coins?.gpuBytes);
    const coins = field({ src: await squares(), count: 50_000, coinSize: 0.01 });
    await coins.drawComplete;
    coins.updateCoins(7, { size: 16 });
    coins.moveCoins(7, { x: 50, y: 100 });
    await coins.drawComplete;
    const spread = Uint32Array.from(times(100, (at) => 100 + at * 499));
    expect(
      await uploaded(coins, () => coins.moveCoins(spread, new Float32Array(200))),
    ).to.be.at.most(FRAME_BYTES + 1600);
    expect(await uploaded(coins, () => coins.removeCoins(spread))).to.be.at.most(
      FRAME_BYTES + 1600,
    );
    const many = new Float32Array(60_000).fill(-99);
    expect(await uploaded(coins, () => coins.addCoins(many))).to.be.at.most(30_000 * 16 + 2000);
    expect(pixelAt(await drawn(coins), 50, 92)).to.eql([255, 0, 0, 255]);
  });
});

describe('squash and stretch', () => {
  const shaped = async (properties) => {
    const coins = field({ src: await squares(), coinSize: 50, ...properties });
    coins.addCoins([100, 140]);
    return coins;
  };
  const sizeOf = async (coins) => {
    const [left, top, right, bottom] = boundsOf(await drawn(coins));
    return [right - left, bottom - top];
  };

  it('follow the jump: flat on landing, tall at speed, and round at the top', async () => {
    const coins = await shaped({ shapes: 'squash:1 stretch:1', blendshapeEpsilon: 1 });
    expect(await sizeOf(coins)).to.eql([50, 50]);
    coins.blendshapeEpsilon = null;
    expect(coins.availableShapes).to.eql(['squash', 'stretch']);
    expect(boundsOf(await drawn(coins))).to.eql([65, 104, 135, 140]);
    expect(await sizeOf(Object.assign(coins, { currentTime: 0.15 }))).to.eql([44, 58]);
    expect(await sizeOf(Object.assign(coins, { currentTime: 0.5 }))).to.eql([50, 50]);
    expect(
      await sizeOf(Object.assign(coins, { currentTime: 0, blendshapeKeep: 'stretch' })),
    ).to.eql([50, 50]);
    expect(coins.memoryReport().totalBytes).to.equal(stats().batches.coins.gpuBytes);
  });

  it('keep the single draw, unless a field asks for split', async () => {
    const fields = [await shaped({ shapes: 'squash:1' }), await shaped()];
    await Promise.all(fields.map(drawn));
    for (const [blendshapeLayout, draws] of [
      ['auto', 1],
      ['merged', 1],
      ['split', 2],
    ]) {
      for (const coins of fields) Object.assign(coins, { blendshapeLayout });
      expect(await Promise.all(fields.map(sizeOf))).to.eql([
        [70, 36],
        [50, 50],
      ]);
      expect(stats().draws).to.equal(draws);
    }
  });
});
