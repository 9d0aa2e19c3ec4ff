import { expect } from 'chai';
import { configure, flush, stats } from '../../../components/club-emblem/register.ts';
import { drive } from '../../support/driver.js';
import { glCalls } from '../../support/gl-spy.js';
import {
  allDrawn,
  frames,
  mount,
  mountOne,
  nextEvent,
  pause,
  record,
  rejection,
  times,
  until,
} from '../../support/page.js';
import { canvasOf, decode, difference, pictureOf, pixelAt } from '../../support/pixels.js';

const rows = (count, attributes = 'loading="eager"') =>
  times(
    count,
    (at) =>
      `<div style="height: 70px"><club-emblem ${attributes} seed="${at}"></club-emblem></div>`,
  ).join('');
const emblemsIn = (root) => [...root.querySelectorAll('club-emblem')];
const isGreen = (emblem) => pixelAt(pictureOf(emblem), 24, 32)[1] > 240;
const PLAIN = '<club-emblem symbol="none" primary-color="red"></club-emblem>';

describe('scheduling', () => {
  it('fires progress and load as the renderer arrives, then load for each new design only', async () => {
    const emblem = mountOne(PLAIN);
    const [progress, loads] = [record(emblem, 'progress'), record(emblem, 'load')];
    const loaded = nextEvent(emblem, 'load');
    flush();
    await loaded;
    expect(progress.map(({ loaded, total }) => loaded / total)).to.eql([0, 1]);
    emblem.style.width = '30px';
    emblem.alt = 'Rovers';
    await emblem.drawComplete;
    expect(loads).to.have.length(1);
    emblem.symbol = 'owl';
    await emblem.drawComplete;
    expect(loads.map(({ bubbles }) => bubbles)).to.eql([false, false]);
  });

  it('costs nothing when idle, scrolled or sorted', async () => {
    const table = mount(rows(200));
    await allDrawn(emblemsIn(table));
    await frames();
    const scrolling = await glCalls(async () => {
      for (const top of [0, 3000, 9000, 0]) {
        scrollTo(0, top);
        await frames();
      }
    });
    expect(scrolling).to.eql({ draws: 0, uploadedBytes: 0, readBacks: 0, frameRequests: 0 });

    const canvases = emblemsIn(table).map(canvasOf);
    const sorting = await glCalls(async () => {
      table.append(...[...table.children].reverse());
      await pause(1200);
    });
    expect(sorting).to.include({ draws: 0, uploadedBytes: 0 });
    expect(emblemsIn(table).map(canvasOf).reverse()).to.have.ordered.members(canvases);
  });

  it('redraws one when one changes, and stats() agrees with WebGL', async () => {
    const emblems = emblemsIn(mount(rows(200)));
    await allDrawn(emblems);
    const calls = await glCalls(async () => {
      emblems[7].trimColor = '#123456';
      await frames();
    });
    expect(calls.draws).to.equal(1);
    expect(calls.uploadedBytes).to.be.within(1, 400);
    expect(stats().batches.emblem).to.include({
      draws: 1,
      elements: 1,
      uploadedBytes: calls.uploadedBytes,
    });
  });

  it('shares one frame between requests made in one task', async () => {
    const emblems = emblemsIn(mount(rows(50, '')));
    const calls = await glCalls(async () => {
      const promises = [];
      for (const emblem of emblems) {
        promises.push(emblem.drawComplete);
        await Promise.resolve();
      }
      await Promise.all(promises);
    });
    expect(calls.draws).to.equal(1);
  });

  it('draws lazy elements as they come near, inside a scroller too', async () => {
    const scroller = mountOne(`<div style="height: 200px; overflow: auto">${rows(100, '')}</div>`);
    const emblems = emblemsIn(scroller);
    await until(() => canvasOf(emblems[0]));
    await frames();
    expect(emblems.filter(canvasOf).length).to.be.below(25);
    scroller.scrollTop = 70 * 60;
    await until(() => canvasOf(emblems[60]));
    expect(canvasOf(emblems[66]), 'just below the edge').not.to.equal(null);
    expect(canvasOf(emblems[99])).to.equal(null);
  });

  it("doesn't draw a far-off change, and never shows the former picture", async () => {
    const emblem = mountOne(PLAIN);
    await emblem.drawComplete;
    emblem.style.marginTop = '9000px';
    await frames(4);
    const calls = await glCalls(async () => {
      emblem.primaryColor = 'lime';
      await frames();
    });
    expect(calls.draws).to.equal(0);
    expect(canvasOf(emblem)).to.equal(null);
    emblem.style.marginTop = '';
    await until(() => canvasOf(emblem));
    expect(isGreen(emblem)).to.equal(true);
  });

  it('shows a change made in a frame or resize callback in that same frame', async () => {
    const errors = record(window, 'error');
    for (const inResize of [false, true]) {
      const emblem = mountOne(PLAIN);
      await emblem.drawComplete;
      await frames();
      await pause(50);
      const greenAfterPaint = await new Promise((resolve) => {
        const change = () => {
          observer.disconnect();
          emblem.primaryColor = 'lime';
        };
        const observer = new ResizeObserver(change);
        requestAnimationFrame(() => {
          requestAnimationFrame(() => resolve(isGreen(emblem)));
          if (inResize) observer.observe(emblem);
          else change();
        });
      });
      expect(greenAfterPaint).to.equal(true);
    }
    expect(errors).to.eql([]);
  });

  it("doesn't hold a changed still back under maxFps", async () => {
    const emblem = mountOne(PLAIN);
    await emblem.drawComplete;
    configure({ maxFps: 1 });
    await frames();
    emblem.primaryColor = 'lime';
    await frames(2);
    const green = isGreen(emblem);
    configure({ maxFps: undefined });
    expect(green).to.equal(true);
  });

  it('draws at once on flush()', async () => {
    const emblem = mountOne(PLAIN);
    await emblem.drawComplete;
    emblem.primaryColor = 'lime';
    flush();
    expect(isGreen(emblem)).to.equal(true);
  });

  it('draws once a refresh for a loop that flushes, and goes on by itself after it', async () => {
    const emblem = mountOne('<club-emblem banner="scroll" wave></club-emblem>');
    await emblem.drawComplete;
    await frames();
    flush();
    const before = stats().frames;
    for (let refresh = 0; refresh < 10; refresh++) {
      await frames(1);
      flush();
    }
    expect(stats().frames - before).to.equal(10);
    await frames(5);
    expect(stats().frames - before).to.be.above(12);
  });

  it('settles drawComplete in a hidden tab', async () => {
    const hidden = drive('whileHidden', 1500);
    await until(() => document.hidden);
    const emblem = mountOne(PLAIN);
    await emblem.drawComplete;
    expect([document.hidden, canvasOf(emblem).width]).to.eql([true, 64]);
    await hidden;
  });

  it('refuses bad settings, and applies none of them', async () => {
    expect(() => configure({ maxPixelRatio: 0.5, maxFps: -1 })).to.throw('maxFps "-1"');
    expect(() => configure({ maxFPS: 30 })).to.throw('Use maxPixelRatio, maxFps, memoryBudget');
    const emblem = mountOne(PLAIN);
    await emblem.drawComplete;
    expect(canvasOf(emblem).width).to.equal(64);
  });
});

describe('toBlob', () => {
  it('gives the picture as shown, with alpha', async () => {
    const emblem = mountOne('<club-emblem seed="Rovers" style="width: 50px"></club-emblem>');
    const [blob] = await Promise.all([emblem.toBlob(), emblem.drawComplete]);
    expect(blob.type).to.equal('image/png');
    expect(difference(await decode(blob), pictureOf(emblem)).worst).to.be.at.most(2);
  });

  it('redraws at another size, detached too', async () => {
    const large = mountOne('<club-emblem seed="Rovers" style="width: 300px"></club-emblem>');
    await large.drawComplete;
    const detached = Object.assign(document.createElement('club-emblem'), { seed: 'Rovers' });
    expect(
      difference(await decode(await detached.toBlob({ height: 300 })), pictureOf(large)).worst,
    ).to.be.at.most(2);
    const webp = await detached.toBlob({ width: 40, height: 20, type: 'image/webp' });
    expect([webp.type, (await decode(webp)).width, (await decode(webp)).height]).to.eql([
      'image/webp',
      40,
      20,
    ]);
  });

  it('takes the state at the time of each call', async () => {
    const emblem = mountOne(PLAIN);
    const blobs = ['red', 'lime', 'blue'].map((color) =>
      Object.assign(emblem, { primaryColor: color }).toBlob(),
    );
    const pictures = await Promise.all(blobs.map(async (blob) => decode(await blob)));
    pictures.forEach((picture, channel) =>
      expect(pixelAt(picture, 24, 32)[channel]).to.be.above(240),
    );
  });

  it('refuses an impossible size', async () => {
    for (const width of [0, NaN, 1e6]) {
      const error = await rejection(mountOne(PLAIN).toBlob({ width }));
      expect(error.message).to.include('width').and.include('8192');
    }
  });
});
