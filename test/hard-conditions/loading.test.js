import { expect } from 'chai';
import '../../components/index.ts';
import { tally } from '../support/files.js';
import { frames, mount, nextEvent, record, until } from '../support/page.js';
import { create, serveFiles, serveOne, TAGS } from './kinds.js';

describe('a load', () => {
  async function started(delay) {
    const sources = await Promise.all(TAGS.map((tag) => serveOne(tag, { delay })));
    const elements = TAGS.map((tag, at) => create(tag, sources[at]));
    const counts = async (key) =>
      (await Promise.all(sources.map(tally))).map((seen) => seen[key]).join();
    mount().append(...elements);
    await until(async () => (await counts('requests')) === '1,1,1,1');
    return { elements, counts };
  }

  it('is aborted, silently, when its element is removed for good, and starts again on a return', async () => {
    const { elements, counts } = await started(60_000);
    const errors = elements.map((element) => record(element, 'error'));
    for (const element of elements) element.remove();
    await until(async () => (await counts('aborted')) === '1,1,1,1');
    mount().append(...elements);
    await until(async () => (await counts('requests')) === '2,2,2,2');
    expect(errors.flat()).to.eql([]);
  });

  it('carries on through a move, and off the page for drawComplete and toBlob()', async () => {
    const { elements, counts } = await started(2000);
    const [emblem, coins, map, avatar] = elements;
    for (const element of elements) element.remove();
    const waits = [emblem.toBlob(), coins.drawComplete, nextEvent(map, 'load'), avatar.toBlob()];
    await frames(1);
    mount().append(map);
    await Promise.all(waits);
    expect([await counts('requests'), await counts('aborted')]).to.eql(['1,1,1,1', '0,0,0,0']);
  });

  for (const tag of ['tile-map', 'skinned-avatar']) {
    it(`of a <${tag}> reaches 100% once, when the files beside it have come too`, async () => {
      const urls = await serveFiles(tag, { delay: 50 });
      const element = mount().appendChild(create(tag, urls[0]));
      await element.drawComplete;
      const progress = record(element, 'progress');
      element.reload();
      await element.drawComplete;
      const sizes = await Promise.all(
        urls.map(async (url) => (await (await fetch(url)).blob()).size),
      );
      const complete = progress.filter(({ loaded, total }) => loaded === total);
      expect(complete).to.eql([progress.at(-1)]);
      expect(complete[0].total).to.equal(sizes[0] + sizes[1]);
    });
  }
});
