import { expect } from 'chai';
import { contexts, loseContext } from '../support/gl-spy.js';
import { allDrawn, frames, mount, record, times } from '../support/page.js';
import { expectPictures, referencePictures } from './checks.js';
import { addAllKinds, serveOne, sourceAttribute, TAGS } from './kinds.js';

describe('all four kinds on one page', () => {
  it('end in the same pixels after 20 context losses in a row, some of them mid-load', async function () {
    this.timeout(180_000);
    const expected = [await referencePictures(), await referencePictures({ variant: 1 })];
    const elements = await addAllKinds(mount());
    const errors = elements.map((element) => record(element, 'error'));
    await allDrawn(elements);

    let variant = 0;
    for (const loss of times(20, (at) => at)) {
      if (loss % 3 === 0) {
        variant = 1 - variant;
        const sources = await Promise.all(
          TAGS.map((tag) => serveOne(tag, { variant, delay: loss * 5 })),
        );
        elements.forEach((element, at) =>
          element.setAttribute(sourceAttribute(TAGS[at]), sources[at]),
        );
        await frames(1);
      }
      const restore = await loseContext();
      // A picture outlives the context, so each is made to be drawn again.
      for (const element of elements) element.style.width = loss % 2 ? '64px' : '80px';
      await frames(loss % 3);
      await restore();
      if (loss % 4 !== 3) continue;
      await allDrawn(elements);
      expectPictures(elements, expected[variant]);
    }
    expect(errors.flat().filter(({ code, fatal }) => fatal || code !== 'context-lost')).to.eql([]);
    expect([...contexts].filter((gl) => !gl.isContextLost())).to.have.length(1);
  });
});
