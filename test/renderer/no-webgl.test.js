import { expect } from 'chai';
import { fromSeed, toSvg } from '../../components/club-emblem/design/index.ts';
import '../../components/club-emblem/register.ts';
import '../../components/skinned-avatar/register.ts';
import { mountAvatar, slider } from '../components/skinned-avatar/models.js';
import { crest, shapeOf, svgFile } from '../support/crests.js';
import { mountOne, record, rejection } from '../support/page.js';
import { decode, difference, rasterise, screenshot } from '../support/pixels.js';
import { refuseWebGl } from '../support/refuse-webgl.js';
import { defineBar } from '../support/test-bar.js';

refuseWebGl(OffscreenCanvas);
refuseWebGl(HTMLCanvasElement);

describe('without WebGL2', () => {
  it('an emblem shows its SVG, follows changes, and says why once', async () => {
    const emblem = mountOne('<club-emblem seed="United" style="display: block"></club-emblem>');
    const [errors, loads] = [record(emblem, 'error'), record(emblem, 'load')];
    await emblem.drawComplete;
    emblem.seed = 'Rovers';
    await emblem.drawComplete;
    const svg = mountOne(toSvg(fromSeed('Rovers'), { size: 64 }));
    expect(difference(await screenshot(emblem), await screenshot(svg)).worst).to.be.at.most(2);
    expect(errors.map(({ code, fatal }) => [code, fatal])).to.eql([['webgl-unavailable', false]]);
    expect(loads).to.have.length(2);
  });

  it("an emblem's SVG has its text, monogram and logo", async () => {
    const bar = svgFile('viewBox="0 0 9 9"', '<path d="M1 3h6v3H1z" fill="red"/>');
    for (const [properties, proportion] of [
      [{ symbol: 'none', text: 'HHHHHHHHHHHHHH' }, [10, 20]],
      [{ monogram: 'I' }, [0.1, 0.7]],
      [{ symbolSrc: bar }, [1.9, 2.1]],
      [{ symbolSrc: bar, symbolMode: 'color', symbolColor: 'lime' }, [1.9, 2.1]],
    ]) {
      const emblem = crest(properties);
      await emblem.drawComplete;
      for (const picture of [await screenshot(emblem), await decode(await emblem.toBlob())]) {
        const { width, height } = shapeOf(picture);
        expect(width / height, Object.keys(properties).join()).to.be.within(...proportion);
      }
      emblem.remove();
    }
  });

  it('toBlob still works', async () => {
    const blob = await mountOne('<club-emblem seed="Rovers"></club-emblem>').toBlob({ width: 200 });
    const expected = await rasterise(toSvg(fromSeed('Rovers')), 200);
    expect(difference(await decode(blob), expected).mean).to.be.below(0.5);
  });

  it('an element with no substitute shows its fallback and fails', async () => {
    defineBar('test-bar');
    const bar = mountOne('<test-bar><i slot="fallback">bar</i></test-bar>');
    const errors = record(bar, 'error');
    expect((await rejection(bar.drawComplete)).code).to.equal('webgl-unavailable');
    expect((await rejection(bar.toBlob())).code).to.equal('webgl-unavailable');
    expect(errors.map(({ fatal }) => fatal)).to.eql([true]);
    expect(bar.firstElementChild.checkVisibility()).to.equal(true);
  });

  it("an avatar's progress bar goes once the model has arrived", async () => {
    const avatar = mountAvatar(slider());
    const bar = avatar.shadowRoot.querySelector('[part=default-progress-bar]');
    expect(bar.checkVisibility()).to.equal(true);
    expect((await rejection(avatar.drawComplete)).code).to.equal('webgl-unavailable');
    expect(bar.checkVisibility()).to.equal(false);
  });
});
