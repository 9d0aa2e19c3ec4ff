import { expect } from 'chai';
import { rejection } from '../support/page.js';
import { difference, pictureOf, rasterise } from '../support/pixels.js';
import { drawAll, examplesIn, manual, openPage } from './examples.js';

const { files, pages } = examplesIn(manual['docs/own-element.md']);

/** The same gauge, as the browser draws it from SVG. */
function expected(value, thickness) {
  const share = value / 100;
  const circle = `<circle r="${1 - thickness / 2}" fill="none" stroke-width="${thickness}"`;
  const color = `rgb(${255 * (1 - share)} ${102 + 102 * share} ${51 + 51 * share})`;
  const length = 2 * Math.PI * (1 - thickness / 2) * share;
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="-50 -50 100 100">
    <g transform="scale(50) rotate(-90)">
      ${circle} stroke="gray" opacity="0.2"/>
      ${circle} stroke="${color}" stroke-linecap="round" stroke-dasharray="${length} 9"/>
    </g>
  </svg>`;
  return rasterise(svg, 96, 4);
}

async function expectRing(ring, value, thickness) {
  const { mean, share } = difference(pictureOf(ring), await expected(value, thickness));
  expect(mean).to.be.below(1.5);
  expect(share).to.be.below(0.002);
}

describe('the element in the guide', () => {
  let window, rings;
  beforeEach(async () => {
    window = await openPage(pages[0], files);
    rings = await drawAll(window);
  });

  it("is about a hundred lines, and imports only from 'onedraw'", () => {
    const source = files.map(({ code }) => code).join('');
    expect(source.match(/^.+$/gm).length).to.be.within(80, 115);
    expect(source.match(/from '.*'/g)).to.eql(["from 'onedraw'"]);
  });

  it('draws what SVG draws', async () => {
    await expectRing(rings[0], 25, 0.25);
    await expectRing(rings[1], 60, 0.1);
    await expectRing(rings[2], 92, 0.25);
  });

  it('redraws all the rings in one call', async () => {
    for (const ring of rings) ring.setAttribute('value', 70);
    await drawAll(window);
    await expectRing(rings[0], 70, 0.25);
    const { stats } = await window.importModule('onedraw');
    expect(stats().batches['rating-ring']).to.include({ draws: 1, elements: 3 });
  });

  it('reports a bad value, and recovers', async () => {
    rings[0].value = 140;
    expect((await rejection(rings[0].drawComplete)).code).to.equal('invalid-value');
    rings[0].value = 40;
    await rings[0].drawComplete;
    await expectRing(rings[0], 40, 0.25);
  });
});
