import { expect } from 'chai';
import '../../components/club-emblem/register.ts';
import { asBrowserDraws, crest, overlap, redShape, shapeOf } from '../support/crests.js';
import { drive } from '../support/driver.js';
import { record } from '../support/page.js';
import { pictureOf, pixelAt } from '../support/pixels.js';

const solid = (red, green, blue, alpha) => alpha > 127;
const light = (red, green, blue, alpha) => alpha > 127 && red > 127;

/** Which pixels of the browser's drawing are the symbol, where that isn't simply the solid ones. */
const INK = {
  'game-icons-lion.svg': { matches: light, outline: light },
  // These have lines engraved in them, for what is drawn only in colour.
  'armoria-dragonfly.svg': { least: 0.72 },
  'kenney-coin.png': { least: 0.8, most: 0.95 },
  'twemoji-eagle.svg': { matches: light, least: 0.75 },
};

const paths = (await drive('corpusFiles')).filter((path) => /^symbols\/.*\.(svg|png)$/.test(path));

describe('real symbols', () => {
  it('are there', () => expect(paths.length).to.be.at.least(12));

  for (const path of paths) {
    const {
      matches = solid,
      outline = solid,
      least = 0.93,
      most = 1,
    } = INK[path.split('/')[1]] ?? {};
    const symbolSrc = `/corpus/${path}`;
    const original = async () => asBrowserDraws(await (await fetch(symbolSrc)).blob());

    it(`${path} gives the shape that the browser draws, trimmed and centred`, async () => {
      const emblem = crest({ symbolSrc }, 768);
      const errors = record(emblem, 'error');
      const [shape, picture] = [await redShape(emblem), await original()];
      const box = shapeOf(picture, outline);
      const expected = {
        at: (x, y) =>
          matches(...pixelAt(picture, box.left + x * box.width, box.top + y * box.height)),
      };
      expect(errors).to.eql([]);
      expect(overlap(shape, expected)).to.be.within(least, most);
      expect(shape.width / shape.height).to.be.closeTo(box.width / box.height, 0.03);
      expect(shape.left + shape.right).to.be.closeTo(768, 6);
      expect(shape.top + shape.bottom).to.be.closeTo(768, 6);
      expect(Math.max(shape.width, shape.height)).to.be.within(350, 480);

      const small = await redShape(crest({ symbolSrc }, 64));
      expect(small.area * 12 ** 2).to.be.closeTo(shape.area, shape.area * 0.25);
    });

    it(`${path} keeps its colours in the colour mode`, async () => {
      const [mono, emblem] = [
        crest({ symbolSrc }, 768),
        crest({ symbolSrc, symbolMode: 'color' }, 768),
      ];
      const [place, picture] = [await redShape(mono), await original()];
      await emblem.drawComplete;
      const [drawn, box] = [pictureOf(emblem), shapeOf(picture, outline)];
      const pixel = (image, { left, top, width, height }, x, y) =>
        pixelAt(image, left + x * width, top + y * height);
      let [compared, alike] = [0, 0];
      for (let y = 0.005; y < 1; y += 0.01) {
        for (let x = 0.005; x < 1; x += 0.01) {
          const [wanted, found] = [pixel(picture, box, x, y), pixel(drawn, place, x, y)];
          if (wanted[3] < 255 || !outline(...wanted)) continue;
          compared++;
          alike += wanted.every((value, channel) => Math.abs(value - found[channel]) < 48);
        }
      }
      expect(alike / compared).to.be.above(least < 0.75 ? 0.7 : 0.93);
    });
  }
});
