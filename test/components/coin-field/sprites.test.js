import { expect } from 'chai';
import { freshUrl, paintedBlob, serve, tally } from '../../support/files.js';
import { allDrawn, frames, pause, record, until } from '../../support/page.js';
import { countPixels, decode, pictureOf, pixelAt } from '../../support/pixels.js';
import { boundsOf, drawn, field, FRAME_COLORS, squares } from './support.js';

const [RED, GREEN, BLUE] = FRAME_COLORS;

function withCoin(properties, style) {
  const coins = field({ jumpHeight: 0, ...properties }, style);
  coins.addCoins([50, 100]);
  return coins;
}
const colorOf = async (coins) => pixelAt(await drawn(coins), 50, 92).slice(0, 3);

describe("a user's sprite", () => {
  for (const [layout, columns, frames, count = 4] of [
    ['a strip', 4, null],
    ['a strip with a count', 4, ' 4 '],
    ['a column', 1, 4],
    ['a grid', 2, '2 X 2'],
    ['a grid with only a count', 2, 4],
    ['a grid with a gap', 2, '2x2:3', 3],
  ]) {
    it(`may be ${layout}`, async () => {
      const coins = withCoin({ src: await squares(FRAME_COLORS.slice(0, count), columns), frames });
      for (let frame = 0; frame < count; frame++) {
        coins.currentTime = (frame + 0.5) / count;
        expect(await colorOf(coins)).to.eql(FRAME_COLORS[frame]);
      }
    });
  }

  it('keeps its proportions, standing on the ground', async () => {
    const src = await paintedBlob(8, 16, (context) => context.fillRect(0, 0, 8, 16));
    expect(boundsOf(await drawn(withCoin({ src, frames: 1, coinSize: 32 })))).to.eql([
      42, 68, 58, 100,
    ]);
  });

  it('is exact when pixelated, smooth when not, and calm when small', async () => {
    const checks = (side) =>
      paintedBlob(side, side, (context) => {
        for (let at = 0; at < side * side; at++) {
          const [x, y] = [at % side, Math.floor(at / side)];
          context.fillStyle = (x + y) % 2 ? '#fff' : '#000';
          context.fillRect(x, y, 1, 1);
        }
      });
    const grey = (red, green, blue, alpha) => alpha === 255 && red > 0 && red < 255;
    const coins = withCoin({ src: await checks(8), coinSize: 48 });
    expect(countPixels(await drawn(coins), grey)).to.equal(0);
    expect(countPixels(await drawn(coins), (red) => red === 255)).to.equal(48 * 24);
    coins.pixelated = false;
    expect(countPixels(await drawn(coins), grey)).to.be.above(1000);

    coins.src = await checks(200);
    coins.coinSize = 11;
    coins.addCoins({ x: 1000, y: 0, size: 200 });
    const contrasty = (red, green, blue, alpha) => alpha === 255 && Math.abs(red - 128) > 20;
    expect(countPixels(await drawn(coins), contrasty)).to.equal(0);
  });

  it("doesn't bleed between frames at any size", async () => {
    const coins = withCoin({
      src: await squares(FRAME_COLORS, 4, 64),
      pixelated: false,
      currentTime: 0.3,
    });
    for (const coinSize of [3, 7.3, 21, 90]) {
      coins.coinSize = coinSize;
      expect(
        countPixels(await drawn(coins), (red, green, blue, alpha) => alpha && red + blue > 0),
      ).to.equal(0);
    }
  });

  it('may be SVG, and may be taken away', async () => {
    const svg =
      '<svg xmlns="http://www.w3.org/2000/svg" width="8" height="8"><path d="M0 0H8V8H0Z" fill="#00f"/></svg>';
    const coins = withCoin({ src: new Blob([svg], { type: 'image/svg+xml' }) });
    expect(await colorOf(coins)).to.eql(BLUE);
    coins.src = null;
    expect((await colorOf(coins))[0]).to.be.above(200);
  });

  it('reports frames that are wrong', async () => {
    const coins = withCoin({ src: await squares() });
    const errors = record(coins, 'error');
    await coins.drawComplete;
    for (const frames of ['many', 0, 300, '5x1', '2x2:5']) {
      coins.frames = frames;
      expect(await colorOf(coins)).to.eql(RED);
      expect(errors.pop().message).to.include(`frames "${frames}"`);
    }
  });
});

describe('loading a file', () => {
  it('is shared between elements, with progress and then load', async () => {
    const blob = await squares([GREEN]);
    const src = await serve(freshUrl('coin.png'), blob, 50);
    const fields = [withCoin({ src }), withCoin({ src: ` ${src}\n` })];
    const [progress, loads] = [record(fields[1], 'progress'), record(fields[1], 'load')];
    await allDrawn(fields);
    expect(await colorOf(withCoin({ src }))).to.eql(GREEN);
    expect((await tally(src)).requests).to.equal(1);
    expect(progress.at(-1)).to.include({ loaded: blob.size, total: blob.size });
    expect(loads).to.have.length(1);
  });

  it('waits until a lazy element is near', async () => {
    const src = await serve(freshUrl('coin.png'), await squares([GREEN]));
    const coins = withCoin({ src }, 'margin-top: 9000px');
    await pause(200);
    expect((await tally(src)).requests).to.equal(0);
    coins.scrollIntoView();
    await until(async () => (await tally(src)).requests === 1);
  });

  it('leaves the coins on show until the new sprite is there', async () => {
    const coins = withCoin({ src: await squares([BLUE]) });
    await coins.drawComplete;
    const loads = record(coins, 'load');
    coins.src = await serve(freshUrl('slow.png'), await squares([GREEN]), 500);
    const [color, blob] = [colorOf(coins), coins.toBlob()];
    await frames();
    expect([pixelAt(pictureOf(coins), 50, 92).slice(0, 3), loads.length]).to.eql([BLUE, 0]);
    expect([await color, loads.length]).to.eql([GREEN, 1]);
    expect(pixelAt(await decode(await blob), 50, 92).slice(0, 3)).to.eql(GREEN);
    coins.src = freshUrl('missing.png');
    await coins.drawComplete;
    expect(loads).to.have.length(1);
  });

  it('aborts a replaced load, and the last src wins', async () => {
    const slow = await serve(freshUrl('slow.png'), await squares([GREEN]), 600);
    const coins = withCoin({ src: slow });
    const errors = record(coins, 'error');
    await until(async () => (await tally(slow)).requests === 1);
    coins.src = await squares([BLUE]);
    expect(await colorOf(coins)).to.eql(BLUE);
    await until(async () => (await tally(slow)).aborted === 1);
    await frames();
    expect([await colorOf(coins), errors]).to.eql([BLUE, []]);
  });

  it('carries on for one element when another gives up', async () => {
    const src = await serve(freshUrl('slow.png'), await squares([GREEN]), 300);
    const [leaving, staying] = [withCoin({ src }), withCoin({ src })];
    await until(async () => (await tally(src)).requests === 1);
    leaving.src = null;
    expect(await colorOf(staying)).to.eql(GREEN);
  });

  it('names the file and the cause of a failure, keeps the coins, and can try again', async () => {
    const coins = withCoin({ src: await squares([BLUE]) });
    const errors = record(coins, 'error');
    await coins.drawComplete;
    const png = await squares();
    const missing = freshUrl('missing.png');
    for (const [src, code, ...words] of [
      [
        await serve(freshUrl('page.png'), new Blob(['<h1>Oops'], { type: 'text/html' })),
        'invalid-image',
        'page.png',
        'HTML',
      ],
      [new File([png.slice(0, 40)], 'cut.png'), 'invalid-image', 'cut.png', 'damaged'],
      [new File([new ArrayBuffer(65 * 2 ** 20)], 'huge.png'), 'too-large', 'huge.png', '64 MiB'],
      [await paintedBlob(16400, 1, () => {}), 'too-large', '16400'],
      [missing, 'fetch-failed', 'missing.png', '404'],
    ]) {
      coins.src = src;
      expect(await colorOf(coins)).to.eql(BLUE);
      expect(errors).to.have.length(1);
      expect(errors[0]).to.include({ code, fatal: false });
      for (const word of words) expect(errors[0].message).to.include(word);
      errors.pop();
    }
    for (const color of [GREEN, RED]) {
      await serve(missing, await squares([color]));
      coins.reload();
      expect(await colorOf(coins)).to.eql(color);
    }
  });

  it('sends cookies to another origin only with use-credentials', async () => {
    const src = await serve(freshUrl('coin.png'), await squares());
    const [real, modes] = [window.fetch, []];
    window.fetch = (url, options) => (modes.push(options.credentials), real(url, options));
    for (const crossOrigin of [null, ' Use-Credentials'])
      await withCoin({ src, crossOrigin }).drawComplete;
    window.fetch = real;
    expect(modes).to.eql(['same-origin', 'include']);
  });
});
