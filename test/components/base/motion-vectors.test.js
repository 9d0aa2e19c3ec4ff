import { expect } from 'chai';
import { decideMotion, factsOf } from '../../../components/base/motion/motion-decision.ts';
import { flush, stats } from '../../../components/index.ts';
import { mascotFile } from '../../../stories/skinned-avatar/mascot/mascot.ts';
import { drive } from '../../support/driver.js';
import { glCalls, loseContext } from '../../support/gl-spy.js';
import { allDrawn, frames, mountOne, pause, rejection, times } from '../../support/page.js';
import { field, squares } from '../coin-field/support.js';
import { FRONT, Gltf, mountAvatar, slider } from '../skinned-avatar/models.js';
import { cells, plainMap, show } from '../tile-map/support.js';
import { byMode, expectVectors, expectWarpMatches, step, STILL } from './motion.js';

const red = await squares([[255, 0, 0]]);
const largest = ({ data }) => data.reduce((most, part) => Math.max(most, Math.abs(part)), 0);

function oneCoin(properties, style) {
  const coins = field({ src: red, coinSize: 30, motionVectors: 'always', ...properties }, style);
  coins.addCoins([100, 120]);
  return coins;
}

describe('the motion decision', () => {
  it('follows its whole table', () => {
    // Rows are the pass, enabled and forced; columns are still, moved, deformed and both.
    const table = {
      '000': 'cccc',
      '001': 'cccc',
      '010': 'cccc',
      '011': 'cccc',
      100: 'cooo',
      101: 'zzzz',
      110: 'ssss',
      111: 'zzzz',
    };
    for (const [row, wanted] of Object.entries(table)) {
      const [hasPass, passEnabled, forceZero] = [...row].map((bit) => bit === '1');
      const found = times(
        4,
        (column) =>
          decideMotion({
            hasPass,
            passEnabled,
            forceZero,
            transformChanged: !!(column & 1),
            deformed: column > 1,
          })[0],
      );
      expect(found.join(''), row).to.equal(wanted);
    }
    const moved = (mode) =>
      decideMotion({ ...factsOf(mode), transformChanged: true, deformed: false });
    expect(['camera', 'auto', 'always', 'zero'].map(moved)).to.eql([
      'camera',
      'object',
      'shader',
      'zero',
    ]);
  });
});

describe('motion vectors of coins', () => {
  // The view goes 5 right and 2 up, the coin 12 right and 3 down, and its jump from 14.4 to 33.6.
  for (const [motionVectors, expected] of byMode([-5, 2], [7, 5], [7, 5 - 19.2])) {
    it(`are right under ${motionVectors}`, async () => {
      const coins = oneCoin({ motionVectors, currentTime: 0.1 });
      const change = () => {
        coins.moveCoins(0, [112, 123]);
        Object.assign(coins, { view: '5 -2 1', currentTime: 0.3 });
      };
      expectVectors(await step(coins, change), expected);
    });
  }

  it('follow a zoom, in CSS pixels at any pixel ratio', async () => {
    await drive('viewport', { width: 800, height: 600, deviceScaleFactor: 2 });
    const moved = await step(oneCoin(), { view: '0 0 1.2' });
    await drive('viewport', { width: 800, height: 600 });
    expect(moved.vectors).to.include({ width: 400, height: 300 });
    expectVectors(moved, (x, y) => [x / 2 / 6, y / 2 / 6]);
  });

  it('count a change of shape under auto', async () => {
    const coins = oneCoin({ motionVectors: 'auto', shapes: 'squash:0' });
    expectVectors(await step(coins, { shapes: 'squash:1' }), (x, y) => [
      (x - 100) * 0.28,
      (y - 120) * (1 - 1 / 0.72),
    ]);
  });

  it('give a new coin none, even in the slot of one that was elsewhere', async () => {
    const coins = oneCoin();
    coins.addCoins([30, 120]);
    const swap = () => {
      coins.removeCoins(0);
      coins.addCoins([160, 60]);
    };
    expectVectors(await step(coins, swap), STILL);
  });

  it('warp one frame of a crowd into the next', async () => {
    const coins = field(
      {
        count: 12,
        coinSize: 24,
        variation: 1,
        spinDuration: 0,
        jumpHeight: 30,
        pixelated: false,
        shapes: 'squash:1 stretch:1',
        motionVectors: 'always',
        seed: 'apart',
      },
      'width: 600px; height: 300px',
    );
    expectWarpMatches(await step(coins, { currentTime: 0.07, view: '3 1 1' }));
  });
});

describe('motion vectors of maps', () => {
  const layers = [
    { data: cells(16, 16, () => 1), parallaxX: 0.5, parallaxY: 0.25 },
    { data: cells(16, 16, (x) => (x === 1 ? 2 : 0)) },
    { objects: [{ id: 1, gid: 3, x: 64, y: 96, width: 32, height: 32 }] },
  ];
  const mapWith = (motionVectors) =>
    show({ map: plainMap(16, 16, layers), view: '0 0 1', motionVectors });
  const layered =
    (own) =>
    (_x, _y, [red, green]) =>
      red ? [-4, -1] : green ? [-8, -4] : own;

  for (const [mode, expected] of byMode(layered([-8, -4]), layered([2, -10]), layered([2, -10]))) {
    it(`are right under ${mode}, with parallax`, async () => {
      const map = mapWith(mode);
      const change = () => {
        map.view = '8 4 1';
        map.updateObject(1, { x: 74, y: 90 });
      };
      expectVectors(await step(map, change), expected);
    });
  }

  it('follow an object that turns and grows about its corner', async () => {
    const map = mapWith('auto');
    const turned = await step(map, () => map.updateObject(1, { rotation: 90, width: 64 }));
    expectVectors(turned, (x, y, [, , blue]) =>
      blue ? [x - (64 + (y - 96) / 2), y - (96 - (x - 64))] : STILL,
    );
  });

  it('take a flip for a change of picture', async () => {
    const map = mapWith('auto');
    const flipped = await step(map, () => map.updateObject(1, { gid: 0x80000003, x: 66 }));
    expectVectors(flipped, (_x, _y, [, , blue]) => (blue ? [2, 0] : STILL));
  });

  it('warp one frame into the next through a zoom', async () => {
    const stripes = (step) => cells(16, 16, (x, y) => ((x + y) % step ? 0 : 1 + ((x * 7 + y) % 5)));
    const map = plainMap(16, 16, [{ data: stripes(1), parallaxX: 0.9 }, { data: stripes(9) }]);
    // The upper layer slides over the lower one, and uncovers a few per cent of it.
    expectWarpMatches(
      await step(show({ map, view: '30 30 2', motionVectors: 'camera' }, 300, 300), {
        view: '36 33 2.2',
      }),
      0.06,
    );
  });
});

describe('motion vectors of avatars', () => {
  // The camera goes 10 pixels up. The square slides 15 right to x = 55, and widens by half.
  const own = (x) => [x - (40 + (x - 55) / 1.5), 10];
  for (const [motionVectors, expected] of byMode([0, 10], own, own)) {
    it(`are right under ${motionVectors}`, async () => {
      const avatar = mountAvatar(slider(), {
        view: FRONT,
        animationName: 'Slide',
        currentTime: 0.3,
        motionVectors,
      });
      const view = { position: [0, 0.4, 20], target: [0, 0.4, 0] };
      expectVectors(await step(avatar, { currentTime: 0.6, shapes: 'wide:0.5', view }), expected);
    });
  }

  it('follow blended joints, and a shape that has just been let go', async () => {
    const gltf = new Gltf();
    const joints = [gltf.add('nodes', {}), gltf.add('nodes', {})];
    const attributes = {
      JOINTS_0: () => [0, 1, 0, 0],
      WEIGHTS_0: (_, y) => [0.5 - y / 2, 0.5 + y / 2, 0, 0],
    };
    const targets = { right: { POSITION: () => [0.2, 0, 0] } };
    gltf.show([gltf.sheet({ attributes, targets })], { skin: gltf.add('skins', { joints }) });
    gltf.clip('Lean', {
      node: joints[1],
      path: 'translation',
      times: [0, 2],
      values: [0, 0, 0, 1.6, 0, 0],
    });
    const avatar = mountAvatar(gltf, {
      view: FRONT,
      animationName: 'Lean',
      shapes: 'right:1',
      motionVectors: 'auto',
    });
    expectVectors(await step(avatar, { currentTime: 1, shapes: '' }), (_, y) => [
      ((75 - y) / 50) * 20 - 5,
      0,
    ]);
  });

  it('warp one frame of the mascot into the next, with no more draws', async () => {
    const avatar = mountAvatar(
      await mascotFile(),
      { animationName: 'Dance', currentTime: 0.2 },
      400,
    );
    await avatar.drawComplete;
    const { draws } = stats();
    avatar.motionVectors = 'auto';
    expectWarpMatches(await step(avatar, { currentTime: 0.26, cameraOrbit: '3deg' }), 0.04);
    expect(stats().draws).to.equal(draws);
  });
});

describe('motion history', () => {
  const cuts = {
    'resetMotion()': (coins) => coins.resetMotion(),
    'a resize': ({ style }) => (style.width = '210px'),
    'a new src': async (coins) => (coins.src = new Blob([red])),
    'a move in the page': (coins) => coins.parentNode.append(coins),
    'coming back on screen': async (coins) => {
      coins.style.marginTop = '3000px';
      await frames();
      coins.view = '9 0 1';
      coins.style.marginTop = '';
      await frames();
      return 'viewed';
    },
    'seeking while playing': (coins) =>
      Object.assign(coins, { jumpDuration: 1e6, paused: false, currentTime: 3e5 }),
  };
  for (const [name, cut] of Object.entries(cuts)) {
    it(`leaves no streak after ${name}`, async () => {
      const coins = oneCoin({ motionBlur: 1 });
      await coins.drawComplete;
      await frames();
      const cutting = cut(coins);
      if (!name.startsWith('coming')) coins.view = '9 0 1';
      await cutting;
      expect(largest(await coins.readMotionVectors())).to.be.below(0.01);
    });
  }

  it('starts with no motion, keeps it readable while paused, and refuses when off', async () => {
    const coins = oneCoin();
    expect(largest(await coins.readMotionVectors())).to.equal(0);
    coins.view = '9 0 1';
    await coins.drawComplete;
    await coins.toBlob();
    await (
      await loseContext()
    )();
    coins.debugView = 'motion';
    await pause(200);
    expect(largest(await coins.readMotionVectors())).to.equal(9);
    coins.motionVectors = ' OFF ';
    expect((await rejection(coins.readMotionVectors())).message).to.match(/motion-vectors is off/);
  });

  it("keeps neighbours' modes apart, whichever cells they are given", async () => {
    const all = ['always', 'zero', 'camera', 'off', 'off'].map((motionVectors) =>
      oneCoin({ motionVectors, loading: 'eager' }),
    );
    await allDrawn(all);
    const newcomer = oneCoin({ loading: 'eager' }, 'width: 90px; height: 300px');
    await newcomer.drawComplete;
    for (const coins of [newcomer, ...all.toReversed()])
      Object.assign(coins, { view: '4 0 1', currentTime: 0.5 });
    expect((await glCalls(flush)).draws).to.equal(2);
    const found = await Promise.all(all.slice(0, 3).map((coins) => coins.readMotionVectors()));
    expect(found.map(largest)).to.eql([40, 0, 4]);
  });

  it('fetches and allocates nothing for it on a page where it is off', async () => {
    const frame = mountOne('<iframe src="/test/fixtures/strict.html"></iframe>');
    await new Promise((resolve) => frame.addEventListener('load', resolve));
    const {
      contentDocument: page,
      contentWindow: { performance },
    } = frame;
    const elements = ['club-emblem', 'coin-field'].map((tag) =>
      page.body.appendChild(page.createElement(tag)),
    );
    const fetched = () =>
      performance
        .getEntriesByType('resource')
        .filter(({ name }) => /motion|extras|cloth/.test(name));
    await allDrawn(elements);
    expect(fetched()).to.eql([]);
    await Object.assign(elements[1], { motionBlur: 0.5 }).drawComplete;
    expect(fetched()).not.to.eql([]);
  });
});
