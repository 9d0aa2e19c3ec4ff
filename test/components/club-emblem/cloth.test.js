import { expect } from 'chai';
import { flush, stats } from '../../../components/club-emblem/register.ts';
import { banners } from '../../../components/club-emblem/design/index.ts';
import { drive } from '../../support/driver.js';
import { glCalls } from '../../support/gl-spy.js';
import { allDrawn, frames, mountOne, pause, record, times, until } from '../../support/page.js';
import { countPixels, difference, pictureOf } from '../../support/pixels.js';
import { byMode, expectVectors, expectWarpMatches, step, STILL } from '../base/motion.js';
import { inkBox } from '../skinned-avatar/models.js';

function emblem(properties, side = 200) {
  const element = mountOne(
    `<club-emblem paused loading="eager" style="width: ${side}px"></club-emblem>`,
  );
  return Object.assign(element, { banner: 'ribbon', ...properties });
}

async function drawn(properties) {
  const element = emblem(properties);
  await element.drawComplete;
  return pictureOf(element);
}

const ink = (picture) => countPixels(picture, (...color) => color[3] > 127);

describe('the banner as cloth', () => {
  it('looks at rest as the plain quad does, for every banner', async () => {
    for (const banner of banners) {
      const design = { banner, seed: banner, text: 'Rovers' };
      expect(
        difference(await drawn(design), await drawn({ ...design, turn: 1e-6 })).worst,
        banner,
      ).to.be.below(6);
    }
  });

  it('bends every banner by every shape, and cuts none of it off', async () => {
    for (const banner of banners) {
      const rest = await drawn({ banner });
      for (const shape of emblem().availableShapes) {
        const bent = await drawn({ banner, shapes: { [shape]: 1 } });
        expect(difference(rest, bent).share, banner + shape).to.be.above(0.02);
        const { top, bottom } = inkBox(bent);
        expect(Math.min(top, 200 - bottom), banner + shape).to.be.above(0);
      }
    }
  });

  it('narrows as it turns, and hides the design behind', async () => {
    const [front, slanted, edge, back] = await Promise.all(
      [0, '60DEG', 90, -180].map((turn) => drawn({ turn, primaryColor: '#00f' })),
    );
    const blue = (picture) => countPixels(picture, (red, _, blue) => blue > red + 40);
    expect(ink(slanted) / ink(front)).to.be.within(0.33, 0.5);
    expect([ink(edge), blue(back)]).to.eql([0, 0]);
    expect(ink(back)).to.be.closeTo(ink(front), 20);
    expect(blue(front)).to.be.above(5000);
  });

  it('ripples by its clock, and rests without wave or under reduced motion', async () => {
    const element = emblem({ paused: false });
    await element.drawComplete;
    element.setAttribute('wave', '');
    await element.drawComplete;
    await frames();
    expect((await glCalls(() => frames(5))).draws).to.be.above(2);
    const idle = async () => {
      await frames();
      return (await glCalls(() => pause(100))).frameRequests;
    };
    await drive('media', [{ name: 'prefers-reduced-motion', value: 'reduce' }]);
    expect(await idle()).to.equal(0);
    await drive('media', []);
    element.removeAttribute('wave');
    expect(await idle()).to.equal(0);
    const [first, later, again] = await Promise.all(
      [0.2, 0.9, 604_800.2].map((currentTime) => drawn({ wave: 1, currentTime })),
    );
    expect(difference(first, later).share).to.be.above(0.02);
    expect(difference(first, again).worst).to.be.below(3);
  });

  it('draws plain quads apart under split, and all together under merged', async () => {
    const all = times(40, (at) => emblem({ seed: at, shapes: at < 2 ? 'arch:1' : '' }, 32));
    await allDrawn(all);
    const redrawn = async (blendshapeLayout, some = all) => {
      for (const element of some) Object.assign(element, { blendshapeLayout });
      return { draws: (await glCalls(flush)).draws, pictures: all.map(pictureOf) };
    };
    const [split, merged] = [await redrawn('split'), await redrawn('merged')];
    const autos = [await redrawn('auto'), await redrawn('auto', all.slice(0, 4))];
    expect([split, merged, ...autos].map(({ draws }) => draws)).to.eql([2, 1, 2, 1]);
    split.pictures.forEach((picture, at) =>
      expect(difference(picture, merged.pictures[at]).mean).to.be.below(0.3),
    );
  });

  it('takes the options that an avatar does', async () => {
    const element = emblem({ shapes: 'furl:0.5' });
    const errors = record(element, 'error');
    await element.drawComplete;
    const [lit, before] = [pictureOf(element), element.memoryReport()];
    expect(before.totalBytes).to.equal(stats().batches.emblem.gpuBytes);
    expect(before.denseBlendshapeBytes).to.equal(66 * 6 * 16);
    await Object.assign(element, { blendshapeNormals: 'none' }).drawComplete;
    expect(ink(pictureOf(element))).to.equal(ink(lit));
    expect(difference(pictureOf(element), lit).worst).to.be.above(15);
    for (const options of [
      { blendshapeEpsilon: 50 },
      { blendshapeEpsilon: null, blendshapeKeep: 'Arch' },
    ]) {
      await Object.assign(element, options).drawComplete;
      expect(difference(pictureOf(element), await drawn()).worst).to.be.below(6);
    }
    await until(() => element.memoryReport().parts.blendshapes.bytes === 66 * 8);
    expect([element.availableShapes, errors.map(({ code }) => code)]).to.eql([
      ['arch'],
      ['unknown-shape'],
    ]);
  });
});

describe('motion vectors of emblems', () => {
  /** A point of the box at an angle, in pixels from the centre, and the way back. */
  const project = (x, y, angle) =>
    [x * Math.cos(angle), y].map((part) => (2 * part) / (1 + ((x + 50) * Math.sin(angle)) / 260));
  function turning(x, y) {
    const [angle, across] = [Math.PI / 6, (x - 100) / 2];
    const restX =
      (across * (260 + 50 * Math.sin(angle))) / (260 * Math.cos(angle) - across * Math.sin(angle));
    const restY = (y - 100) / project(restX, 1, angle)[1];
    const was = project(restX, restY, Math.PI / 18);
    return [x - 100 - was[0], y - 100 - was[1]];
  }
  /** Only the ribbon's front is at these heights, whichever way it has moved. */
  const onRibbon = (vector) => (x, y) =>
    y < 110 ? STILL : x > 50 && x < 150 && Math.abs(y - 145) < 4 && vector(x / 2);
  const rippleAt = (x, time) =>
    2 *
    2.4 *
    (0.45 + (0.55 * Math.abs(x - 50)) / 50) *
    Math.sin(2 * Math.PI * (x / 52 - time / 1.6));
  const rippling = onRibbon((x) => [0, rippleAt(x, 0.1) - rippleAt(x, 0)]);
  const arching = onRibbon((x) => [-1.2 * (x / 50 - 1) ** 3, 0.6 * (15 * (x / 50 - 1) ** 2 - 7)]);
  const kinds = {
    'a turn': [{ turn: 10 }, { turn: 30 }, byMode(STILL, turning, turning)],
    'a shape': [{}, { shapes: 'arch:0.3' }, byMode(STILL, arching, arching)],
    'a ripple': [{ wave: 1 }, { currentTime: 0.1 }, byMode(STILL, STILL, rippling)],
  };
  for (const [kind, [start, change, modes]] of Object.entries(kinds)) {
    for (const [motionVectors, expected] of modes) {
      it(`are right for ${kind} under ${motionVectors}`, async () => {
        expectVectors(await step(emblem({ ...start, motionVectors }), change), expected);
      });
    }
  }

  it('warp one frame into the next, with all three at once', async () => {
    const element = emblem(
      { seed: 'Rovers', text: 'Rovers', wave: 1, turn: 14, motionVectors: 'always' },
      400,
    );
    expectWarpMatches(
      await step(element, { turn: 22, currentTime: 0.1, shapes: 'droop:0.15' }),
      0.03,
    );
  });
});
