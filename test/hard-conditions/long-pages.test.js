import { expect } from 'chai';
import { configure, stats } from '../../components/index.ts';
import { tally } from '../support/files.js';
import { allDrawn, frames, mount, mountOne, times, until } from '../support/page.js';
import { canvasOf, pictureOf } from '../support/pixels.js';
import { allFreed, expectPictures, referencePictures } from './checks.js';
import { addAllKinds, create, serveOne, sourceAttribute, TAGS } from './kinds.js';

describe('a long page', () => {
  afterEach(() => configure({ memoryBudget: undefined }));

  it('of 20,000 emblems scrolls from end to end within the memory budget', async function () {
    this.timeout(180_000);
    const [side, columns, memoryBudget] = [32, 10, 4 * 2 ** 20];
    configure({ memoryBudget });
    const container = mount(
      times(20_000, (at) => `<club-emblem seed="${at}"></club-emblem>`).join(''),
    );
    container.style.cssText = `display: grid; grid: auto-flow ${side}px / repeat(${columns}, ${side}px)`;
    mount(`<style>club-emblem { width: ${side}px; height: ${side}px }</style>`);
    const emblems = [...container.children];
    const end = (emblems.length / columns) * side - innerHeight;
    for (const top of [...times(13, (stop) => (end * stop) / 12), 0]) {
      scrollTo(0, top);
      const first = Math.floor(top / side) * columns;
      await until(() => emblems.slice(first, first + 18 * columns).every(canvasOf));
      const canvases = emblems.filter(canvasOf);
      expect(canvases.length * side * side * 4).to.be.at.most(memoryBudget);
      expect(stats().gpuBytes).to.be.at.most(3 * memoryBudget);
    }
    container.remove();
    await allFreed();
  });

  it('of avatars fetches only those that come near, and lets go of those left behind', async () => {
    configure({ memoryBudget: 1 });
    const sources = await Promise.all(times(8, () => serveOne('skinned-avatar')));
    const avatars = sources.map((source) => create('skinned-avatar', source));
    for (const avatar of avatars) mountOne('<div style="height: 2000px"></div>').append(avatar);
    const requests = async () =>
      (await Promise.all(sources.map(tally))).map(({ requests }) => requests);
    await until(() => canvasOf(avatars[0]));
    expect(await requests()).to.eql([1, 0, 0, 0, 0, 0, 0, 0]);
    const { gpuBytes } = stats().batches.avatar;
    for (const avatar of avatars) {
      avatar.scrollIntoView();
      await until(() => canvasOf(avatar));
    }
    await until(() => avatars.filter(canvasOf).length === 1);
    await until(() => stats().batches.avatar.gpuBytes <= gpuBytes);
  });
});

describe('a virtual list', () => {
  it("never shows a recycled row's former picture, and holds no more as its files keep changing", async () => {
    const expected = [];
    for (const variant of [0, 1, 2]) expected.push(await referencePictures({ variant }));
    await allFreed();
    const list = mountOne(
      '<div style="height: 200px; overflow: auto"><div style="height: 9000px"></div></div>',
    );
    const row = list.firstChild.appendChild(document.createElement('div'));
    const elements = await addAllKinds(row);
    await allDrawn(elements);
    const held = [];
    for (let index = 1; index <= 9; index++) {
      const variant = index % 3;
      const sources = await Promise.all(TAGS.map((tag) => serveOne(tag, { variant })));
      row.remove();
      row.style.paddingTop = `${index * 900}px`;
      elements.forEach((element, at) =>
        element.setAttribute(sourceAttribute(TAGS[at]), sources[at]),
      );
      list.firstChild.append(row);
      list.scrollTop = index * 900;
      let loads = 0;
      for (const element of elements) element.onload = () => loads++;
      await frames(1);
      for (const [at, element] of elements.entries()) {
        if (!canvasOf(element)) continue;
        expect(
          () => expectPictures([element], [expected[(index - 1) % 3][at]]),
          element.localName,
        ).to.throw();
      }
      await until(() => loads === TAGS.length);
      expectPictures(elements, expected[variant]);
      held.push(stats().gpuBytes);
    }
    // The surfaces' sizes depend on which files happen to arrive in one frame.
    expect(Math.min(...held.slice(-3))).to.be.at.most(Math.max(...held.slice(0, 3)));
  });

  for (const order of ['before', 'after']) {
    it(`drops a field's former sprite for a missing one, set ${order} it is put back`, async () => {
      const row = mount();
      const [coins, plain] = [
        create('coin-field', await serveOne('coin-field')),
        create('coin-field', ''),
      ];
      row.append(coins, plain);
      await allDrawn([coins, plain]);
      coins.remove();
      if (order === 'before') coins.src = '/files/missing';
      row.prepend(coins);
      if (order === 'after') coins.src = '/files/missing';
      await coins.drawComplete;
      expectPictures([coins], [pictureOf(plain)]);
    });
  }
});
