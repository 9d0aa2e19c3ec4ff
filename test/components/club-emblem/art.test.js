import { expect } from 'chai';
import * as design from '../../../components/club-emblem/design/index.ts';
import '../../../components/club-emblem/register.ts';
import { glCalls } from '../../support/gl-spy.js';
import { allDrawn, mount, times } from '../../support/page.js';
import { countPixels, difference, pictureOf, pixelAt, rasterise } from '../../support/pixels.js';

const tag = (source, size) =>
  `<club-emblem loading="eager" code="${design.format(source)}" style="width: ${size}px"></club-emblem>`;

async function draw(sources, size) {
  const emblems = [...mount(sources.map((source) => tag(source, size)).join('')).children];
  await allDrawn(emblems);
  return emblems.map(pictureOf);
}

async function expectLikeSvg(sources, size, samples, limits) {
  const pictures = await draw(sources, size);
  for (const [at, source] of sources.entries()) {
    const found = difference(pictures[at], await rasterise(design.toSvg(source), size, samples));
    for (const key in limits) {
      expect(found[key], `${key} of ${JSON.stringify(source)} at ${size}`).to.be.at.most(
        limits[key],
      );
    }
  }
}

const bold = { primaryColor: 'ink', secondaryColor: 'chalk', tertiaryColor: 'scarlet' };
const everyPart = [
  ...design.shields.map((shield) => ({ shield })),
  ...design.patterns.map((pattern) => ({ pattern, symbol: 'none', ...bold })),
  ...design.symbols.map((symbol) => ({ symbol })),
  ...design.banners.map((banner) => ({ banner })),
];

describe("the emblem's art", () => {
  it('draws 1,000 different emblems in one call, each like its own SVG', async () => {
    const seeds = times(1000, (index) => `Club ${index}`);
    const emblems = mount(
      seeds
        .map(
          (seed) =>
            `<club-emblem loading="eager" seed="${seed}" style="width: 32px"></club-emblem>`,
        )
        .join(''),
    ).children;
    expect(await glCalls(() => allDrawn(emblems))).to.include({ draws: 1, readBacks: 1 });
    for (const [at, seed] of seeds.entries()) {
      const expected = await rasterise(design.toSvg(design.fromSeed(seed)), 32, 4);
      expect(difference(pictureOf(emblems[at]), expected).mean, seed).to.be.below(9);
    }
    const unrelated = await rasterise(design.toSvg(design.fromSeed(seeds[1])), 32, 4);
    expect(difference(pictureOf(emblems[0]), unrelated).mean).to.be.above(20);
  });

  it('draws every part like its SVG', () =>
    expectLikeSvg(everyPart, 128, 3, { mean: 2, worst: 100 }));

  // A point blunted by a pixel would leave that pixel more than half wrong.
  it('keeps points and corners sharp at 1024 px', () => {
    const pointed = [
      { shield: 'english', symbol: 'crown', pattern: 'checks', ...bold },
      { shield: 'fortress', symbol: 'star', pattern: 'sunburst', banner: 'ribbon' },
      { shield: 'gonfalon', symbol: 'bolt', pattern: 'lozenges', banner: 'wings' },
    ];
    return expectLikeSvg(pointed, 1024, 2, { mean: 0.8, worst: 128 });
  });

  it("doesn't alias patterns at 16 px or the sizes next to it", async () => {
    const patterns = everyPart.filter(({ pattern }) => pattern);
    for (const size of [15, 16, 17])
      await expectLikeSvg(patterns, size, 8, { mean: 10, worst: 80 });
  });

  it('draws translucent and free colours like the SVG', () => {
    const colors = { primaryColor: '#ff000080', trimColor: '#00c0ff99', symbolColor: '#ffffff80' };
    const sources = [
      { ...colors, banner: 'scroll', pattern: 'sash' },
      { primaryColor: 'transparent' },
    ];
    return expectLikeSvg(sources, 128, 3, { mean: 2, share: 0.003 });
  });

  it('has soft edges with no dark fringe', async () => {
    const [picture] = await draw(
      [{ shield: 'round', primaryColor: '#fff', trimColor: '#fff' }],
      48,
    );
    const soft = (alpha) => alpha > 16 && alpha < 240;
    expect(countPixels(picture, (r, g, b, alpha) => soft(alpha))).to.be.above(80);
    // The rim's own outer line is two thirds as bright as the trim.
    expect(countPixels(picture, (r, g, b, alpha) => soft(alpha) && r < 160)).to.equal(0);
    expect(pixelAt(picture, 0, 0)[3]).to.equal(0);
  });

  it('puts the shield between the front and the back of the banner', async () => {
    const colors = { primaryColor: '#f00', secondaryColor: '#00f', trimColor: '#0f0' };
    const [picture] = await draw(
      [{ ...colors, banner: 'wings', pattern: 'halves', symbol: 'none' }],
      100,
    );
    const strongest = (x, y) => {
      const rgb = pixelAt(picture, x, y).slice(0, 3);
      return 'rgb'[rgb.indexOf(Math.max(...rgb))];
    };
    expect(strongest(88, 38), 'a wing beside the shield').to.equal('g');
    expect(strongest(66, 40), 'the shield over that wing').to.equal('b');
    expect(strongest(56, 77), 'the front over the shield').to.equal('r');
  });

  it("keeps every symbol off every shield's rim", async () => {
    const plain = { primaryColor: '#000', symbolColor: '#f00', trimColor: '#0f0' };
    for (const shield of design.shields) {
      const [bare, ...charged] = await draw(
        ['none', ...design.symbols].map((symbol) => ({ ...plain, shield, symbol })),
        64,
      );
      for (const [at, { data }] of charged.entries()) {
        const touches = (value, index) =>
          index % 4 === 1 && bare.data[index] > 110 && bare.data[index] - value > 60;
        expect(data.some(touches), `${design.symbols[at]} on ${shield}`).to.equal(false);
      }
    }
  });

  it('draws emblems of any size and any CSS colour together', async () => {
    const sizes = [9, 16, 33, 100, 300];
    const colour = (index) => `rgb(${index % 256} ${(index * 7) % 251} ${(index * 13) % 241})`;
    const style = (index) => `width: ${index < 5 ? sizes[index] : 20}px`;
    const emblems = mount(
      times(
        1500,
        (index) =>
          `<club-emblem symbol="none" primary-color="${colour(index)}" style="${style(index)}"></club-emblem>`,
      ).join(''),
    ).children;
    expect((await glCalls(() => allDrawn(emblems))).draws).to.equal(1);
    for (const [index, emblem] of [...emblems].entries()) {
      const picture = pictureOf(emblem);
      if (index < 5) expect(picture.width).to.equal(sizes[index]);
      if (index < 2) continue;
      const found = pixelAt(picture, picture.width * 0.4, picture.height / 2);
      const wanted = colour(index).match(/\d+/g);
      wanted.forEach((value, channel) => expect(found[channel]).to.be.closeTo(Number(value), 4));
    }
  });
});
