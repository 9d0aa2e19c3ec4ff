import { expect } from 'chai';
import { banners, format, parse, toSvg } from '../../../components/club-emblem/design/index.ts';
import { stats } from '../../../components/club-emblem/register.ts';
import { crest, isRed, overlap, RED_ON_BLUE, redShape, shapeOf } from '../../support/crests.js';
import { drive } from '../../support/driver.js';
import { freshUrl, serve } from '../../support/files.js';
import { glCalls } from '../../support/gl-spy.js';
import { allDrawn, frames, mount, record, times, until } from '../../support/page.js';
import { decode, difference, pictureOf, pixelAt, rasterise } from '../../support/pixels.js';

const named = (text, properties, size = 400) =>
  crest({ text, symbol: 'none', banner: 'ribbon', ...properties }, size);

/** The browser's own straight setting of a text. */
function typeset(text, font = 'bold 100px serif', direction = 'ltr') {
  const context = new OffscreenCanvas(1600, 240).getContext('2d');
  Object.assign(context, { font, direction, textAlign: 'center', fillStyle: 'red' });
  context.fillText(text, 800, 160);
  return shapeOf(context.getImageData(0, 0, 1600, 240), (red, green, blue, alpha) => alpha > 127);
}

const FONT_FILE = '/node_modules/pdfjs-dist/standard_fonts/LiberationSans-BoldItalic.ttf';
const fontBytes = async () => (await fetch(FONT_FILE)).blob();

describe("an emblem's text", () => {
  for (const [text, direction] of [
    ['Atlético Ñu'],
    ['نادي الهلال!', 'rtl'],
    ['横浜マリノス'],
    ['<b>&amp;'],
  ]) {
    it(`shapes ${text} as the browser does`, async () => {
      const shape = await redShape(named(text, {}, 1200));
      expect(overlap(shape, typeset(text, undefined, direction))).to.be.above(0.7);
      expect(shape.left + shape.right).to.be.closeTo(1200, 20);
    });
  }

  for (const banner of [...banners, 'none']) {
    it(`follows the banner "${banner}", and stays on its cloth however long it is`, async () => {
      const blank = await rasterise(
        toSvg({ ...RED_ON_BLUE, banner, symbol: 'none', text: '.' }).replace(/<text.*<\/text>/, ''),
        400,
      );
      for (const text of [
        'ÅÉÎ Wanderers gjpqy',
        'HHHHHHHHHHHHHH',
        'Borussia Mönchengladbach '.repeat(3),
      ]) {
        const emblem = named(text, { banner });
        const shape = await redShape(emblem);
        expect(shape.width, text).to.be.within(170, 300);
        const picture = pictureOf(emblem);
        let astray = 0;
        for (let y = shape.top; y < shape.bottom; y++) {
          for (let x = shape.left; x < shape.right; x++) {
            // The cloth is dark, its border is bright blue, and the field is lighter or has none.
            const [, , blue, alpha] = pixelAt(blank, x, y);
            if (isRed(...pixelAt(picture, x, y)) && (blue > 128 || alpha < 255)) astray++;
          }
        }
        expect(astray / shape.area, text).to.be.below(0.01);
      }
    });

    it(`lies on the banner "${banner}" where toSvg() puts it`, async () => {
      const design = { ...RED_ON_BLUE, banner, symbol: 'none', text: 'HHHHHHHHHHHHHH' };
      const emblem = crest(design, 400);
      emblem.style.fontFamily = 'sans-serif';
      const [drawn, written] = [
        await redShape(emblem),
        shapeOf(await rasterise(toSvg(design), 400)),
      ];
      for (const side of ['left', 'right', 'top', 'bottom'])
        expect(drawn[side], side).to.be.closeTo(written[side], 10);
    });
  }

  it('can be read when the symbol has the colour of the cloth', async () => {
    const emblem = named('Rovers', {
      primaryColor: '#fff',
      symbolColor: '#fff',
      trimColor: '#fff',
    });
    await emblem.drawComplete;
    const dark = shapeOf(pictureOf(emblem), (red, green, blue, alpha) => alpha === 255 && red < 50);
    expect(dark.area).to.be.above(500);
    expect(dark.height).to.be.below(40);
  });

  it('is tidied, goes into the code, and beats the code', async () => {
    const emblem = named(' Atle\u0301tico \r\n Sur ', { banner: undefined, monogram: 'AS' });
    expect(parse(emblem.code)).to.include({ text: 'Atlético Sur', monogram: 'AS', banner: 'none' });
    const copy = crest({ code: emblem.code }, 400);
    await allDrawn([emblem, copy]);
    expect(difference(pictureOf(copy), pictureOf(emblem)).worst).to.be.at.most(2);
    expect((await drive('accessibility')).children[0].name).to.equal(
      'Emblem of Atlético Sur: AS on tile shield',
    );

    const loads = record(copy, 'load');
    Object.assign(copy, { text: 'Norte', symbol: 'owl' });
    await copy.drawComplete;
    expect(copy.code).to.equal(format({ ...RED_ON_BLUE, text: 'Norte', symbol: 'owl' }));
    expect(loads).to.have.length(1);
  });

  it('is refused past what a code holds', async () => {
    const emblem = named('é'.repeat(128));
    const errors = record(emblem, 'error');
    expect((await redShape(emblem)).area).to.equal(0);
    expect(errors.map(({ code }) => code)).to.eql(['too-long']);
    expect(parse(emblem.code)).not.to.have.property('text');
  });

  it('is sharp in a large toBlob() of a detached element', async () => {
    const emblem = Object.assign(document.createElement('club-emblem'), RED_ON_BLUE, {
      text: 'Rovers',
      symbol: 'none',
    });
    const shape = shapeOf(await decode(await emblem.toBlob({ width: 2000 })));
    expect(overlap(shape, typeset('Rovers', 'bold 100px sans-serif'))).to.be.above(0.85);
  });

  it('is one draw for 500 clubs, and takes no more memory as their names keep changing', async () => {
    const { children } = mount(
      '<club-emblem loading="eager" banner="scroll"></club-emblem>'.repeat(500),
    );
    const held = [];
    for (let round = 0; round < 6; round++) {
      [...children].forEach((emblem, at) => (emblem.text = `Club ${round} ${at}`));
      expect((await glCalls(() => allDrawn(children))).draws).to.equal(1);
      held.push(stats().gpuBytes);
    }
    expect(stats().elements).to.equal(500);
    expect(Math.max(...held.slice(3))).to.be.at.most(Math.max(...held.slice(0, 3)));
    expect(new Set([...children].map((emblem) => pictureOf(emblem).data.join())).size).to.equal(
      500,
    );
  });
});

describe('a monogram', () => {
  it("stands in the symbol's place, centred", async () => {
    for (const monogram of ['R', 'AFC', '横']) {
      const shape = await redShape(crest({ monogram }, 512));
      expect(overlap(shape, typeset(monogram)), monogram).to.be.above(0.8);
      expect(shape.left + shape.right).to.be.closeTo(512, 4);
      expect(shape.top + shape.bottom).to.be.closeTo(512, 4);
      expect(Math.max(shape.width, shape.height)).to.be.within(230, 320);
    }
  });

  it('is in toSvg()', async () => {
    const shape = shapeOf(
      await rasterise(toSvg({ ...RED_ON_BLUE, monogram: 'R' }, { fontFamily: 'serif' }), 512),
    );
    expect(overlap(shape, typeset('R'))).to.be.above(0.8);
  });
});

describe("the page's font", () => {
  afterEach(() => document.fonts.clear());
  const looksLike = (emblem, text, font) =>
    overlap(shapeOf(pictureOf(emblem)), typeset(text, font)) > 0.75;

  it('is waited for by drawComplete and load', async () => {
    const url = await serve(freshUrl('club.ttf'), await fontBytes(), 300);
    document.fonts.add(new FontFace('Slow', `url(${url})`, { weight: '700' }));
    const emblem = named('Rovers', {}, 1000);
    emblem.style.fontFamily = 'Slow, serif';
    const loads = record(emblem, 'load');
    await emblem.drawComplete;
    expect(looksLike(emblem, 'Rovers', 'bold 100px Slow')).to.equal(true);
    expect(looksLike(emblem, 'Rovers')).to.equal(false);
    expect(loads).to.have.length(1);
  });

  it('is followed when it changes or arrives later, and then costs nothing', async () => {
    const emblems = [
      named('Rovers', { loading: 'eager' }, 1000),
      crest({ monogram: 'Rovers', loading: 'eager' }, 1000),
    ];
    const allLookLike = (font) =>
      until(() => emblems.every((emblem) => looksLike(emblem, 'Rovers', font)));
    await allDrawn(emblems);
    await frames();
    for (const emblem of emblems) emblem.parentElement.style.fontFamily = 'Late, monospace';
    await allLookLike('bold 100px monospace');
    await frames();
    document.fonts.add(
      await new FontFace('Late', await (await fontBytes()).arrayBuffer(), { weight: '700' }).load(),
    );
    await allLookLike('bold 100px Late');
    await frames(6);
    expect(await glCalls(frames)).to.include({ draws: 0, frameRequests: 0 });
  });

  it('gives way to the next if it fails', async () => {
    document.fonts.add(new FontFace('Gone', `url(${freshUrl('gone.ttf')})`));
    const emblems = times(2, () => named('Rovers', {}, 1000));
    emblems[0].style.fontFamily = 'Gone, serif';
    await allDrawn(emblems);
    expect(difference(...emblems.map(pictureOf)).worst).to.be.at.most(2);
  });
});
