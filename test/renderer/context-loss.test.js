import { expect } from 'chai';
import '../../components/club-emblem/register.ts';
import { contexts, currentContext, glCalls, loseContext, spyOn } from '../support/gl-spy.js';
import { allDrawn, frames, mount, mountOne, record, times, until } from '../support/page.js';
import { canvasOf, difference, pictureOf } from '../support/pixels.js';

/** Loses the context from inside the next call of a WebGL method. */
function loseDuring(method) {
  const stop = spyOn(WebGL2RenderingContext.prototype, method, () => {
    stop();
    currentContext().getExtension('WEBGL_lose_context').loseContext();
  });
}

describe('context loss', () => {
  it('during start-up gives the SVG and one error, and then recovers', async () => {
    loseDuring('getParameter');
    const emblem = mountOne('<club-emblem seed="Rovers"></club-emblem>');
    const errors = record(emblem, 'error');
    await until(() => emblem.shadowRoot.querySelector('svg'));
    await emblem.drawComplete;
    expect(canvasOf(emblem).width).to.equal(64);
    expect(errors.map(({ code, fatal }) => [code, fatal])).to.eql([['context-lost', false]]);
  });

  it('leaves finished pictures alone, and draws the same afterwards, time after time', async () => {
    const markup = times(
      20,
      (at) => `<club-emblem seed="${at}" trim-color="#${at + 100}"></club-emblem>`,
    ).join('');
    const originals = mount(markup).children;
    await allDrawn(originals);
    const contextCount = contexts.size;
    for (let loss = 0; loss < 5; loss++) {
      const restore = await loseContext();
      const copies = mount(markup);
      await frames();
      expect(
        (await glCalls(() => Promise.all([allDrawn(copies.children), restore()]))).draws,
      ).to.equal(1);
      for (const [at, copy] of [...copies.children].entries()) {
        expect(difference(pictureOf(copy), pictureOf(originals[at])).worst).to.equal(0);
      }
      copies.remove();
    }
    expect(contexts.size).to.equal(contextCount);
  });

  for (const method of ['getProgramParameter', 'texSubImage3D', 'drawElements']) {
    it(`in ${method}, never restored, ends in a new context and the right picture`, async () => {
      const original = mountOne('<club-emblem seed="Rovers"></club-emblem>');
      await original.drawComplete;
      await (
        await loseContext()
      )();
      loseDuring(method);
      const copy = mountOne(original.outerHTML);
      const [blob] = await Promise.all([copy.toBlob(), copy.drawComplete]);
      expect(difference(pictureOf(copy), pictureOf(original)).worst).to.be.at.most(1);
      expect(blob.size).to.be.above(2000);
    });
  }
});
