import { expect } from 'chai';
import { configure, stats } from '../../../components/club-emblem/register.ts';
import { drive } from '../../support/driver.js';
import { glCalls, loseContext } from '../../support/gl-spy.js';
import {
  allDrawn,
  frames,
  mount,
  mountOne,
  pause,
  record,
  rejection,
  until,
} from '../../support/page.js';
import { canvasOf, countPixels, pictureOf, pixelAt, screenshot } from '../../support/pixels.js';
import { defineBar, released } from '../../support/test-bar.js';

const createBatch = defineBar('test-bar');
defineBar('smooth-bar', { format: { depth: true, antialias: true } });

const redPixels = (picture) =>
  countPixels(picture, (red, green, blue, alpha) => red > 250 && green < 5 && alpha > 250);
const barAt = (time, style = '') =>
  `<test-bar paused current-time="${time}" style="${style}"></test-bar>`;

describe('an element with a batch of its own', () => {
  it('shares a surface with other kinds, and stays in its cell', async () => {
    const { children } = mount(`${barAt(50)}${barAt(0)}${barAt(3)}<club-emblem></club-emblem>`);
    await allDrawn(children);
    for (const bar of [...children].slice(0, 3)) bar.change({});
    children[3].symbol = 'owl';
    expect(await glCalls(() => allDrawn(children))).to.include({ draws: 2, readBacks: 1 });
    expect([...children].slice(0, 3).map(pictureOf).map(redPixels)).to.eql([1000, 0, 300]);
    expect(stats().batches['test-bar']).to.include({ draws: 1, elements: 3 });
  });

  it('gets the pass format that it asks for', async () => {
    const { children } = mount(barAt(3) + barAt(3).replaceAll('test-bar', 'smooth-bar'));
    for (const bar of children) bar.change({ slant: 0.7 });
    await allDrawn(children);
    const soft = (bar) =>
      countPixels(pictureOf(bar), (red, green, blue, alpha) => alpha % 255 !== 0);
    expect(soft(children[0])).to.equal(0);
    expect(soft(children[1])).to.be.above(10);
  });

  it('is handed over with no read-back when large, right way up, through a context loss', async () => {
    const bar = mountOne(barAt(10, 'width: 400px; height: 300px'));
    expect(await glCalls(() => bar.drawComplete)).to.include({ draws: 1, readBacks: 0 });
    await (
      await loseContext()
    )();
    await bar.drawComplete;
    const picture = await screenshot(bar);
    expect(redPixels(picture)).to.equal(100 * 150);
    expect(pixelAt(picture, 5, 5)).to.eql([255, 0, 0, 255]);
    bar.style.width = '200px';
    await bar.drawComplete;
    expect(redPixels(await screenshot(bar))).to.equal(100 * 150);
  });

  it('animates only while it is running and in view', async () => {
    const bar = mountOne('<test-bar></test-bar>');
    await bar.drawComplete;
    await frames();
    expect((await glCalls(() => frames(10))).draws).to.be.within(8, 11);

    for (const stop of [() => (bar.style.marginTop = '700px'), () => (bar.paused = '')]) {
      stop();
      await frames(5);
      expect(await glCalls(frames)).to.include({ draws: 0, frameRequests: 0 });
      bar.style.marginTop = '';
      bar.paused = 'false';
      await frames(5);
      expect((await glCalls(frames)).draws).to.be.above(0);
    }
  });

  it('keeps real time under maxFps', async () => {
    const bar = mountOne('<test-bar></test-bar>');
    await bar.drawComplete;
    configure({ maxFps: 10 });
    const [start, from] = [performance.now(), bar.currentTime];
    const { draws } = await glCalls(() => pause(1000));
    const seconds = (performance.now() - start) / 1000;
    configure({ maxFps: undefined });
    expect(bar.currentTime - from).to.be.closeTo(seconds, 0.02);
    expect(draws).to.be.within(2, seconds * 10 + 2);
  });

  it('stands still under reduced motion, unless told otherwise', async () => {
    const [still, running] = mount(
      '<test-bar></test-bar><test-bar always-animate></test-bar>',
    ).children;
    await drive('media', [{ name: 'prefers-reduced-motion', value: 'reduce' }]);
    await frames();
    const before = [still.currentTime, running.currentTime];
    await frames();
    expect(still.currentTime).to.equal(before[0]);
    expect(running.currentTime).to.be.above(before[1]);
    await drive('media', []);
    await until(() => still.currentTime > before[0]);
  });

  it("doesn't delay its batch while loading", async () => {
    const [slow, ready] = mount(barAt(3) + barAt(3)).children;
    slow.change({ loading: true });
    let settled = false;
    const waiting = slow.drawComplete.then(() => (settled = true));
    await ready.drawComplete;
    await frames();
    expect(settled).to.equal(false);
    slow.change({ loading: false });
    await waiting;
    expect(redPixels(pictureOf(slow))).to.equal(300);
  });

  for (const fault of ['poisoned', 'throws']) {
    it(`harms no other when it ${fault === 'throws' ? 'throws' : 'breaks its batch'}`, async () => {
      const unhandled = record(window, 'unhandledrejection');
      const bars = [...mount(barAt(3).repeat(7)).children];
      const [bad] = bars.splice(4, 1);
      const errors = record(bad, 'error');
      bad.change({ [fault]: true });
      const promise = bad.drawComplete;
      await allDrawn(bars);
      await frames();
      expect(unhandled).to.eql([]);
      expect(bars.map(pictureOf).map(redPixels)).to.eql(bars.map(() => 300));
      expect((await rejection(promise)).code).to.equal('draw-failed');
      expect(errors.map(({ fatal }) => fatal)).to.eql([true]);
      expect(canvasOf(bad)).to.equal(null);
    });
  }

  it("reports code that fails to load, and doesn't cache the failure", async () => {
    let online = false;
    defineBar('late-bar', {
      load: async () => (online ? createBatch : Promise.reject(new Error('offline'))),
    });
    const bar = mountOne('<late-bar paused current-time="3"></late-bar>');
    expect((await rejection(bar.drawComplete)).message)
      .to.include('late-bar')
      .and.include('offline');
    online = true;
    await bar.drawComplete;
    expect(redPixels(pictureOf(bar))).to.equal(300);
  });

  it('is released from its batch after it is removed', async () => {
    await until(() => stats().pictureBytes === 0);
    const bar = mountOne(barAt(1));
    await bar.drawComplete;
    released.length = 0;
    bar.remove();
    await until(() => released.length === 1);
    expect(stats().batches['test-bar'].gpuBytes).to.equal(0);
  });
});
