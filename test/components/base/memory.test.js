import { expect } from 'chai';
import { configure, stats } from '../../../components/club-emblem/register.ts';
import { drive } from '../../support/driver.js';
import { glCalls, liveObjects } from '../../support/gl-spy.js';
import {
  allDrawn,
  frames,
  mount,
  mountOne,
  record,
  rejection,
  times,
  until,
} from '../../support/page.js';
import { canvasOf, difference, pictureOf } from '../../support/pixels.js';

const many = (count, style = '') =>
  times(
    count,
    (at) =>
      `<club-emblem seed="${at}" primary-color="currentColor" style="${style}"></club-emblem>`,
  ).join('');
const allFreed = () => until(() => stats().gpuBytes + stats().pictureBytes <= 4);

describe('memory', () => {
  afterEach(() => configure({ memoryBudget: undefined }));

  it('is all freed when the elements go', async () => {
    async function cycle() {
      const container = mount(many(300));
      await allDrawn(container.children);
      expect(stats().pictureBytes).to.equal(300 * 64 * 64 * 4);
      expect(stats().gpuBytes).to.be.above(stats().pictureBytes);
      const references = [...container.children].map((emblem) => new WeakRef(emblem));
      container.replaceChildren();
      return references;
    }
    const references = await cycle();
    await allFreed();
    // Pixi keeps its one-pixel placeholder texture.
    expect(liveObjects.size).to.equal(1);
    await until(async () => {
      await drive('collectGarbage');
      return references.every((reference) => !reference.deref());
    });
  });

  it('draws the same again after a long absence, and keeps the clock', async () => {
    const emblem = mountOne('<club-emblem seed="Rovers" paused current-time="12"></club-emblem>');
    await emblem.drawComplete;
    const [before, container] = [pictureOf(emblem), emblem.parentNode];
    emblem.remove();
    await allFreed();
    container.append(emblem);
    await until(() => canvasOf(emblem));
    expect(difference(pictureOf(emblem), before).worst).to.equal(0);
    expect(emblem.currentTime).to.equal(12);
  });

  it('frees what a detached toBlob used', async () => {
    await document.createElement('club-emblem').toBlob();
    await allFreed();
    expect(liveObjects.size).to.equal(1);
  });

  it('releases far-off pictures to stay within the budget, and draws them again', async () => {
    const memoryBudget = 60 * 64 * 64 * 4;
    configure({ memoryBudget });
    const emblems = mount(many(400, 'display: block')).children;
    for (let top = 0; top < 400 * 64; top += 1500) {
      scrollTo(0, top);
      await frames(4);
      expect(stats().pictureBytes).to.be.at.most(memoryBudget);
    }
    expect(canvasOf(emblems[0])).to.equal(null);
    const asked = [...emblems].slice(100, 200);
    await allDrawn(asked);
    expect(asked.every(canvasOf), 'those asked for, past the budget').to.equal(true);
    scrollTo(0, 0);
    await until(() => canvasOf(emblems[0]));
  });

  it('takes more passes when one surface would pass the budget', async () => {
    const container = mount(many(40, 'width: 100px').replaceAll('seed', 'loading="eager" seed'));
    await allDrawn(container.children);
    const expected = [...container.children].map(pictureOf);
    configure({ memoryBudget: 16 * 100 * 100 * 4 });
    const copies = mount(container.innerHTML).children;
    expect((await glCalls(() => allDrawn(copies))).draws).to.equal(3);
    expected.forEach((picture, at) =>
      expect(difference(pictureOf(copies[at]), picture).worst).to.be.below(3),
    );
  });

  it('survives a canvas that gets no context', async () => {
    const { getContext } = HTMLCanvasElement.prototype;
    HTMLCanvasElement.prototype.getContext = () => null;
    const emblem = mountOne('<club-emblem></club-emblem>');
    const errors = record(emblem, 'error');
    const error = await rejection(emblem.drawComplete);
    HTMLCanvasElement.prototype.getContext = getContext;
    expect(error.code).to.equal('out-of-memory');
    expect(errors[0]).to.include({ code: 'out-of-memory', fatal: true });
    await emblem.drawComplete;
    expect(canvasOf(emblem).width).to.equal(64);
  });

  it("draws an element past the device's size limit at a lower resolution", async () => {
    const emblem = mountOne('<club-emblem style="width: 40000px; height: 100px"></club-emblem>');
    await emblem.drawComplete;
    expect([canvasOf(emblem).width, canvasOf(emblem).height]).to.eql([8192, 20]);
  });
});
