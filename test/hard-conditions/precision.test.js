import { expect } from 'chai';
import '../../components/index.ts';
import { COLORS, drawn, plainMap, show, swatches } from '../components/tile-map/support.js';
import { spyOn } from '../support/gl-spy.js';
import { allDrawn, mount, times } from '../support/page.js';
import { difference, imageOf, pictureOf, pixelAt } from '../support/pixels.js';
import { addAllKinds } from './kinds.js';

const WEEK = 7 * 24 * 3600;

/** A PNG chunk that declares a gamma of 1, with its length and checksum. */
const LINEAR_GAMMA = Uint8Array.from('0000000467414d41000186a031e8965f'.match(/../g), (pair) =>
  parseInt(pair, 16),
);

describe('precision', () => {
  it('is high for every sampler, since phones really do cut a lower one short', async () => {
    const sources = [];
    const stop = spyOn(WebGL2RenderingContext.prototype, 'shaderSource', ([, text]) =>
      sources.push(text),
    );
    const elements = await addAllKinds(mount());
    for (const element of elements) element.motionBlur = 1;
    await allDrawn(elements);
    stop();
    const samplers = sources.flatMap((text) =>
      [...text.matchAll(/uniform\s+(\w+p\s+)?(\w*sampler\w+)/g)].map(
        ([, own, type]) =>
          own?.trim() ??
          [...text.matchAll(new RegExp(`precision (\\w+) ${type};`, 'g'))].at(-1)?.[1],
      ),
    );
    expect(samplers.length).to.be.above(8);
    expect([...new Set(samplers)]).to.eql(['highp']);
  });

  it('lasts for a week on the clock, where a float32 has steps of 1/16 s', async () => {
    const [emblem, coins, , avatar] = await addAllKinds(mount());
    Object.assign(emblem, { wave: 2, style: 'width: 200px' });
    avatar.animationName = 'Slide';
    for (const element of [emblem, coins, avatar]) {
      const pictures = [];
      for (const time of times(4, (step) => WEEK + 0.24 + step / 100)) {
        element.currentTime = time;
        await element.drawComplete;
        pictures.push(pictureOf(element));
      }
      for (const step of [1, 2, 3]) {
        expect(difference(pictures[step - 1], pictures[step]).worst, element.localName).to.be.above(
          3,
        );
      }
    }
  });

  it("lasts for a week in a tile's animation, with frames of 1/100 s", async () => {
    const tiles = [{ id: 0, animation: times(4, (id) => ({ id, duration: 0.01 })) }];
    const map = show({
      map: plainMap(1, 1, [{ data: [1] }], { tilesets: [{ image: swatches(), tiles }] }),
    });
    for (const step of [0, 1, 2, 3]) {
      map.currentTime = WEEK + step / 100;
      expect(pixelAt(await drawn(map), 8, 8)).to.eql([...COLORS[step], 255]);
    }
  });

  it("keeps a tileset's own numbers, whatever colour space it declares", async () => {
    const sheet = swatches();
    Object.assign(sheet.getContext('2d'), { fillStyle: 'rgb(60 120 180)' }).fillRect(0, 0, 16, 16);
    const plain = await sheet.convertToBlob();
    const bytes = new Uint8Array(await plain.arrayBuffer());
    const pixelsAt = new TextDecoder('latin1').decode(bytes).indexOf('IDAT') - 4;
    const image = new Blob([bytes.subarray(0, 33), LINEAR_GAMMA, bytes.subarray(pixelsAt)]);
    const map = show({ map: plainMap(1, 1, [{ data: [1] }], { tilesets: [{ image }] }) }, 16, 16);
    await map.drawComplete;
    expect(pixelAt(pictureOf(map), 8, 8)).to.eql([60, 120, 180, 255]);
    expect(pixelAt(imageOf(await createImageBitmap(image)), 8, 8)[0]).not.to.equal(60);
  });
});
