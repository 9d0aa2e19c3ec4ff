import { expect } from 'chai';
import { flush } from '../../../components/club-emblem/register.ts';
import {
  asBrowserDraws,
  crest,
  overlap,
  redShape,
  shapeOf,
  svgFile,
} from '../../support/crests.js';
import { drive } from '../../support/driver.js';
import { freshUrl, paintedBlob, serve, tally } from '../../support/files.js';
import { glCalls } from '../../support/gl-spy.js';
import { allDrawn, mountOne, nextEvent, record, times, until } from '../../support/page.js';
import { countPixels, decode, difference, pictureOf } from '../../support/pixels.js';

/** An arrow with a hole, which no flip or turn leaves the same. */
const ARROW = 'M5 30H50V5L95 45L50 85V70H5ZM20 40V55H45V40Z';
const BOX = 'viewBox="0 0 100 100"';
const arrow = (attributes = '') => `<path d="${ARROW}" ${attributes}/>`;
const ARROW_FILE = svgFile(BOX, arrow());
const DISC_FILE = svgFile(BOX, '<circle cx="50" cy="50" r="40"/>');
const opaque = (red, green, blue, alpha) => alpha > 127;

const painted = (ground, ink) => (context) => {
  context.fillStyle = typeof ground === 'string' ? ground : ground(context);
  context.fillRect(0, 0, 400, 300);
  context.setTransform(2, 0, 0, 2, 150, 30);
  context.fillStyle = ink;
  context.fill(new Path2D(ARROW));
};

function gradient(context) {
  const fill = context.createLinearGradient(0, 0, 400, 300);
  fill.addColorStop(0, '#f06');
  fill.addColorStop(1, '#40f');
  return fill;
}

async function jpeg(paint, width = 400, height = 300) {
  const canvas = new OffscreenCanvas(width, height);
  paint(canvas.getContext('2d'));
  return canvas.convertToBlob({ type: 'image/jpeg', quality: 0.6 });
}

const ARROWS = {
  'a plain SVG': () => ARROW_FILE,
  'small, off-centre art': () => svgFile('viewBox="-900 -50 2000 3000"', arrow()),
  'no viewBox': () => svgFile('width="120" height="90"', arrow()),
  'no size at all': () => svgFile('', arrow('transform="translate(400 300) scale(4)"')),
  'no namespace, no type and a BOM': () => new Blob([`\ufeff\r\n<svg ${BOX}>${arrow()}</svg>`]),
  'a comment that mentions the root': () => new Blob(['<!-- <svg width="1"> -->', ARROW_FILE]),
  'white art': () => svgFile(BOX, arrow('fill="#fff"')),
  'art that is faint all over': () => svgFile(BOX, arrow('opacity=".3"')),
  'a faint halo': () => svgFile(BOX, `<circle cx="50" cy="50" r="50" opacity=".3"/>${arrow()}`),
  'a gradient fill': () =>
    svgFile(
      BOX,
      `<linearGradient id="g"><stop/><stop offset="1" stop-color="#ff0"/></linearGradient>${arrow('fill="url(#g)"')}`,
    ),
  'a hole that is painted white': () =>
    svgFile(BOX, `${arrow()}<path d="M19 39h27v17H19z"/><path d="M20 40h25v15H20z" fill="#fff"/>`),
  'white on a black square': () =>
    svgFile(BOX, `<path d="M0 0h100v100H0z"/>${arrow('fill="#fff"')}`),
  'UTF-16': () => {
    const text = `\ufeff<?xml version="1.0" encoding="UTF-16"?><svg ${BOX}>${arrow()}</svg>`;
    return new Blob([Uint16Array.from(text, (letter) => letter.charCodeAt(0))]);
  },
  "Illustrator's foreignObject": () =>
    svgFile(
      BOX,
      `<switch><foreignObject requiredExtensions="ai" width="1" height="1"/>${arrow()}</switch>`,
    ),
  'a fill that fades': () =>
    svgFile(
      BOX,
      `<linearGradient id="g"><stop/><stop offset="1" stop-opacity=".15"/></linearGradient>${arrow('fill="url(#g)"')}`,
    ),
  'a strong glow': () =>
    svgFile(
      'viewBox="-50 -50 200 200"',
      `<circle cx="50" cy="45" r="60" opacity=".7" style="filter: blur(12px)"/>${arrow()}`,
    ),
  'a radial background': () =>
    svgFile(
      'viewBox="-40 -40 180 180"',
      `<radialGradient id="g" r=".7"><stop stop-color="#58f"/><stop offset="1" stop-color="#013"/></radialGradient><path d="M-40-40h180v180H-40z" fill="url(#g)"/>${arrow('fill="#fff"')}`,
    ),
  'a transparent PNG': () => paintedBlob(400, 300, painted('#0000', '#08f')),
  'yellow on white': () => paintedBlob(400, 300, painted('#fff', '#ff0')),
  'a gradient background': () => paintedBlob(400, 300, painted(gradient, '#fff')),
  'a JPEG': () => jpeg(painted('#fff', '#000')),
};

describe('symbol-src', () => {
  for (const [name, make] of Object.entries(ARROWS)) {
    it(`finds, trims and centres the symbol, given ${name}`, async () => {
      const emblem = crest({ symbolSrc: await make() });
      const errors = record(emblem, 'error');
      const shape = await redShape(emblem);
      expect(errors).to.eql([]);
      expect(overlap(shape, shapeOf(await asBrowserDraws(ARROW_FILE), opaque))).to.be.above(0.95);
      expect(shape.width / shape.height).to.be.closeTo(90 / 80, 0.04);
      expect(shape.width).to.be.within(130, 160);
      expect(
        [shape.left + shape.right, shape.top + shape.bottom].map((sum) => Math.abs(sum - 256) < 4),
      ).to.eql([true, true]);
    });
  }

  it('takes strokes, and a square with a shape cut out of it', async () => {
    for (const content of [
      arrow('fill="none" stroke="#000" stroke-width="6" stroke-linejoin="round"'),
      `<path d="M0 0h100v100H0z${ARROW}" fill-rule="evenodd"/>`,
    ]) {
      const file = svgFile(BOX, content);
      const expected = shapeOf(await asBrowserDraws(file), opaque);
      expect(overlap(await redShape(crest({ symbolSrc: file }, 512)), expected)).to.be.above(0.93);
    }
  });

  it('keeps a pale flat colour on white, and a separate piece in another tone', async () => {
    const pale = `<path d="M0 0h100v100H0z" fill="#fff"/><circle cx="50" cy="50" r="40" fill="#ddd"/><circle cx="50" cy="50" r="15"/>`;
    const ring = await redShape(crest({ symbolSrc: svgFile(BOX, pale) }));
    expect([ring.at(0.15, 0.5), ring.at(0.5, 0.5)]).to.eql([true, false]);
    const apart = '<circle cx="30" cy="50" r="28"/><circle cx="80" cy="50" r="18" fill="#fe0"/>';
    const pair = await redShape(crest({ symbolSrc: svgFile(BOX, apart) }));
    expect([pair.at(0.3, 0.5), pair.at(0.8, 0.5)]).to.eql([true, true]);
  });

  it('keeps text in proportion in an SVG that is laid out in percentages', async () => {
    const content =
      '<circle cx="50%" cy="50%" r="40%"/><text x="50%" y="50%" dy="20" font-size="60" text-anchor="middle" fill="#fff">█</text>';
    const disc = await redShape(
      crest({ symbolSrc: svgFile('width="100%" height="100%"', content) }),
    );
    expect([disc.at(0.5, 0.55), disc.at(0.2, 0.5)]).to.eql([false, true]);
  });

  it("engraves no lines for a JPEG's mottling or a small image's soft edges", async () => {
    const ring = (side, ground) =>
      paintedBlob(side, side, (context) => {
        context.scale(side / 100, side / 100);
        for (const [color, radius] of [
          [ground, 80],
          ['#c00', 42],
          ['#fff', 16],
        ]) {
          context.fillStyle = color;
          context.fill(
            new Path2D(`M${50 - radius} 50a1 1 0 0 0 ${2 * radius} 0a1 1 0 0 0-${2 * radius} 0`),
          );
        }
      });
    const large = await createImageBitmap(await ring(120, '#fff'));
    const files = [
      await jpeg((context) => context.drawImage(large, 0, 0), 120, 120),
      await ring(24, '#fff'),
      await ring(20, '#0000'),
    ];
    for (const [index, symbolSrc] of files.entries()) {
      const shape = await redShape(crest({ symbolSrc }));
      const gaps = times(720, (step) => {
        const radius = 0.28 + (step % 8) * 0.025;
        return shape.at(0.5 + radius * Math.cos(step), 0.5 + radius * Math.sin(step));
      }).filter((inked) => !inked);
      expect(gaps.length, index).to.equal(0);
    }
  });

  it("keeps a logo's own colours, without its background, in the colour mode", async () => {
    const halves =
      '<path d="M10 30h40v40H10z" fill="#00c800"/><path d="M50 30h40v40H50z" fill="#fa00fa"/>';
    const file = svgFile(BOX, `<path d="M0 0h100v100H0z" fill="#ff0"/>${halves}`);
    for (const symbolSrc of [file, await paintedBlob(800, 800, await drawing(file))]) {
      const emblem = crest({ symbolSrc, symbolMode: ' Color' });
      await emblem.drawComplete;
      const picture = pictureOf(emblem);
      const [green, pink] = ['0,200,0', '250,0,250'].map((color) =>
        shapeOf(picture, (...pixel) => pixel.join() === `${color},255`),
      );
      expect([green.right, pink.left].map((edge) => Math.abs(edge - 128) < 3)).to.eql([true, true]);
      expect(green.area).to.be.above(4500).and.closeTo(pink.area, 200);
      expect(
        countPixels(picture, (red, green, blue) => red > 200 && green > 200 && blue < 100),
      ).to.equal(0);
      emblem.symbolMode = 'mono';
      expect((await redShape(emblem)).width).to.be.above(140);
    }
  });

  it('draws 300 different symbols, in both modes, in one draw', async () => {
    const bar = (at) => `<path d="M0 0h300v${60 + at * 0.8}H0z" fill="#ff4040"/>`;
    const emblems = times(300, (at) => {
      const symbolSrc = svgFile('viewBox="-10 -10 320 320"', bar(at));
      return crest({ symbolSrc, symbolMode: at % 2 ? 'color' : 'mono', loading: 'eager' }, 64);
    });
    await allDrawn(emblems);
    for (const emblem of emblems) emblem.shield = 'round';
    expect((await glCalls(() => allDrawn(emblems))).draws).to.equal(1);
    emblems.forEach((emblem, at) => {
      const { width, height } = shapeOf(pictureOf(emblem));
      expect(height, at).to.be.closeTo((width * (60 + at * 0.8)) / 300, 2);
    });
  });

  it('shares a download, loads once, and fetches again on reload()', async () => {
    const url = await serve(freshUrl('logo'), new Blob([ARROW_FILE], { type: 'text/plain' }));
    const emblems = [crest({ symbolSrc: url }), crest({ symbolSrc: ` ${url}\n` })];
    const [loads, progress] = [record(emblems[0], 'load'), record(emblems[0], 'progress')];
    await allDrawn(emblems);
    expect([loads.length, (await tally(url)).requests]).to.eql([1, 1]);
    expect(progress.at(-1).loaded).to.equal(ARROW_FILE.size);
    await serve(url, DISC_FILE);
    emblems[0].reload();
    const { width, height } = await redShape(emblems[0]);
    expect(width).to.be.closeTo(height, 1);
  });

  it('shows the crest alone while it waits, and lets the last source win', async () => {
    const slow = await serve(freshUrl('slow.svg'), DISC_FILE, 2000);
    const emblem = crest({ symbolSrc: slow });
    const loads = record(emblem, 'load');
    await until(async () => (await tally(slow)).requests);
    flush();
    expect([shapeOf(pictureOf(emblem)).area, loads.length]).to.eql([0, 0]);
    emblem.symbolSrc = ARROW_FILE;
    expect((await redShape(emblem)).at(0.3, 0.55)).to.equal(false);
    await until(async () => (await tally(slow)).aborted);
    expect(loads).to.have.length(1);
  });

  it('is in toBlob() and the name, stays out of the code, and can be removed', async () => {
    const [emblem, plain] = [
      crest({ symbolSrc: ARROW_FILE, monogram: 'A' }),
      crest({ monogram: 'A' }),
    ];
    const detached = emblem.cloneNode();
    Object.assign(detached, {
      code: emblem.code,
      symbolSrc: await paintedBlob(400, 300, painted('#0000', '#000')),
    });
    const large = shapeOf(await decode(await detached.toBlob({ width: 1024 })));
    expect(overlap(large, await redShape(emblem))).to.be.above(0.95);
    expect(emblem.code).to.equal(plain.code);
    expect((await drive('accessibility')).children[0].name).to.equal('Emblem: logo on tile shield');
    emblem.symbolSrc = null;
    await allDrawn([emblem, plain]);
    expect(difference(pictureOf(emblem), pictureOf(plain)).worst).to.be.at.most(2);
  });

  it('treats an SVG only as an image', async () => {
    const other = await serve(freshUrl('other.svg'), DISC_FILE);
    const active = `<script>top.ran = true</script><image href="${location.origin}${other}" width="1" height="1"/>`;
    const emblem = crest({
      symbolSrc: svgFile(`${BOX} onload="top.ran = true"`, active + arrow()),
    });
    expect((await redShape(emblem)).area).to.be.above(5000);
    expect([window.ran, (await tally(other)).requests]).to.eql([undefined, 0]);
  });

  // The test server, under its other name, is another origin and sends no CORS headers.
  const otherOrigin = location.origin.replace('localhost', '127.0.0.1');
  for (const [name, make, code, words] of [
    ['a transparent image', () => svgFile(BOX, ''), 'blank-image', 'blank'],
    [
      'an image of one colour',
      () => paintedBlob(400, 300, painted('#fff', '#fff')),
      'blank-image',
      'blank',
    ],
    ['a broken SVG', () => svgFile(BOX, '<path'), 'invalid-image', 'well-formed'],
    ['a broken PNG', () => new File(['\x89PNG'], 'logo.png'), 'invalid-image', '"logo.png"'],
    ['an empty file', () => new Blob([]), 'invalid-image', 'damaged'],
    [
      'a web page',
      () => new Blob(['<!DOCTYPE html><svg></svg>'], { type: 'text/html' }),
      'invalid-image',
      'HTML',
    ],
    [
      'a file past the limit',
      () => new Blob([new Uint8Array(33 * 2 ** 20)]),
      'too-large',
      '32 MiB',
    ],
    ['a missing file', () => freshUrl('gone.svg'), 'fetch-failed', '404'],
    [
      'another origin',
      async () => otherOrigin + (await serve(freshUrl('a.svg'), DISC_FILE)),
      'fetch-failed',
      'CORS',
    ],
  ]) {
    it(`reports ${name}, and shows the design's own symbol`, async () => {
      const [emblem, plain] = [crest({ symbolSrc: await make() }, 64), crest({}, 64)];
      const [errors, loads] = [record(emblem, 'error'), record(emblem, 'load')];
      await allDrawn([emblem, plain]);
      expect(errors.map(({ code, fatal }) => [code, fatal])).to.eql([[code, false]]);
      expect(errors[0].message).to.include(words);
      expect(loads).to.eql([]);
      expect(difference(pictureOf(emblem), pictureOf(plain)).worst).to.be.at.most(2);
    });
  }

  it("works, with text, under default-src 'self', and says what an SVG needs there", async () => {
    const frame = mountOne('<iframe src="/test/fixtures/strict.html"></iframe>');
    await nextEvent(frame, 'load');
    const emblem = Object.assign(frame.contentDocument.createElement('club-emblem'), {
      symbolSrc: await serve(
        freshUrl('a.png'),
        await paintedBlob(400, 300, painted('#fff', 'red')),
      ),
      symbolMode: 'color',
      text: 'Rovers',
    });
    const errors = record(emblem, 'error');
    frame.contentDocument.body.append(emblem);
    expect((await redShape(emblem)).area).to.be.above(200);
    emblem.symbolSrc = await serve(freshUrl('a.svg'), ARROW_FILE);
    await emblem.drawComplete;
    expect(errors).to.have.length(1);
    expect(errors[0].message).to.include('img-src');
  });

  it('reports an unknown symbol-mode, and uses mono', async () => {
    const emblem = crest({ symbolSrc: ARROW_FILE, symbolMode: 'rainbow' });
    const errors = record(emblem, 'error');
    expect((await redShape(emblem)).area).to.be.above(5000);
    expect(errors.map(({ message }) => message)).to.eql([
      'symbol-mode "rainbow" is unknown. Use one of mono, color.',
    ]);
  });
});

async function drawing(file) {
  const picture = await asBrowserDraws(file);
  return (context) => context.putImageData(picture, 0, 0);
}
