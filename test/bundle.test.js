import { expect } from 'chai';
import { fetchedCode, gzippedSize } from './support/fetched-code.js';
import { contexts, glCalls } from './support/gl-spy.js';
import { allDrawn, mount, mountOne, nextEvent, record } from './support/page.js';
import { countPixels, pictureOf } from './support/pixels.js';

describe('the built bundle', () => {
  it('takes at most 130 kB gzipped for a page of emblems', async () => {
    await import('/dist/cdn/club-emblem.js');
    await mountOne('<club-emblem seed="Rovers"></club-emblem>').drawComplete;
    expect(await gzippedSize(fetchedCode())).to.be.within(50_000, 130_000);
  });

  it('shares one context and one draw with a second copy of the package', async () => {
    const [first, second] = [
      await import('/dist/cdn/index.js'),
      await import('../components/index.ts'),
    ];
    expect(second.ClubEmblem).not.to.equal(first.ClubEmblem);
    customElements.define('other-emblem', class extends second.ClubEmblem {});
    const { children } = mount('<club-emblem></club-emblem><other-emblem></other-emblem>');
    expect((await glCalls(() => allDrawn(children))).draws).to.equal(1);
    expect(contexts.size).to.equal(1);
    expect(second.stats()).to.eql(first.stats()).and.include({ elements: 2 });
  });

  it("works under default-src 'self' with Trusted Types", async () => {
    const frame = mountOne('<iframe src="/test/fixtures/strict.html"></iframe>');
    await nextEvent(frame, 'load');
    const { contentDocument: page, contentWindow } = frame;
    expect(() => contentWindow.eval('1')).to.throw();
    const emblem = Object.assign(page.createElement('club-emblem'), {
      primaryColor: 'var(--club, #f0f)',
    });
    const violations = record(emblem, 'securitypolicyviolation');
    page.body.append(emblem);
    await emblem.drawComplete;
    expect(
      countPixels(pictureOf(emblem), (red, green, blue) => red + blue - green > 400),
    ).to.be.above(500);
    expect(violations).to.eql([]);
  });
});
