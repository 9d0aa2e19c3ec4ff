import { expect } from 'chai';
import * as pdfjs from 'pdfjs-dist';
import * as worker from 'pdfjs-dist/build/pdf.worker.mjs';
import '../../../components/index.ts';
import { drive, fromBase64 } from '../../support/driver.js';
import { paintedBlob } from '../../support/files.js';
import { allDrawn, frames, mount, times, until } from '../../support/page.js';
import { canvasOf, countPixels, imageOf, pictureOf } from '../../support/pixels.js';
import { FRONT, Gltf } from '../skinned-avatar/models.js';

globalThis.pdfjsWorker = worker;

const isMagenta = (red, green, blue) => red > 150 && blue > 150 && green < 90;

/** For each printed page, how many CSS pixels are magenta. */
async function printedInk() {
  const pdf = await pdfjs.getDocument({ data: fromBase64(await drive('pdf')), verbosity: 0 })
    .promise;
  const counts = [];
  for (let number = 1; number <= pdf.numPages; number++) {
    const page = await pdf.getPage(number);
    const viewport = page.getViewport({ scale: 96 / 72 });
    const canvas = new OffscreenCanvas(viewport.width, viewport.height);
    await page.render({ canvasContext: canvas.getContext('2d'), viewport }).promise;
    counts.push(countPixels(imageOf(canvas), isMagenta));
  }
  return counts;
}

const EMBLEM = '<club-emblem shield="round" symbol="none" primary-color="#f0f"></club-emblem>';
/** The field of a round shield at 64 px. */
const FIELD_AREA = Math.PI * (0.64 * 41.6) ** 2;
const pages = (count) =>
  '<style>@media screen { .page { height: 900px } }</style>' +
  times(count, () => `<div class="page" style="break-after: page">${EMBLEM}</div>`).join('');

describe('printing', () => {
  it('prints emblems that were never on screen, and goes back to screen resolution', async () => {
    const emblems = mount(pages(6)).querySelectorAll('club-emblem');
    await emblems[0].drawComplete;
    await frames();
    expect(canvasOf(emblems[5])).to.equal(null);

    const ink = await printedInk();
    expect(ink).to.have.length(6);
    for (const area of ink) expect(area).to.be.closeTo(FIELD_AREA, FIELD_AREA * 0.1);
    await until(() => canvasOf(emblems[0]).width === 64);
  });

  it('prints an emblem that only print styles show', async () => {
    mount(
      `<style>@media screen { .on-paper { display: none } }</style><div class="on-paper">${EMBLEM}</div>`,
    );
    await frames();
    expect((await printedInk())[0]).to.be.closeTo(FIELD_AREA, FIELD_AREA * 0.1);
  });

  it('prints coins, maps and avatars that are off screen as the screen shows them', async () => {
    const image = await paintedBlob(16, 16, (context) =>
      Object.assign(context, { fillStyle: '#f0f' }).fillRect(0, 0, 16, 16),
    );
    const model = new Gltf();
    model.show([model.sheet({ material: model.unlit([1, 0, 1, 1]) })]);
    const kinds = Object.entries({
      'coin-field': { src: image, count: 2, coinSize: 40, shadow: 0 },
      'tile-map': {
        map: {
          width: 2,
          height: 1,
          tileWidth: 16,
          tileHeight: 16,
          tilesets: [{ image }],
          layers: [{ data: [1, 0] }],
        },
      },
      'skinned-avatar': { src: model.glb, view: FRONT },
    });
    const sheets = kinds.map(
      ([tag]) =>
        `<div style="break-before: page"><${tag} paused style="width: 200px; height: 200px"></${tag}></div>`,
    );
    const container = mount(
      `<style>@media screen { .far { height: 5000px } }</style><p class="far">Title</p>${sheets.join('')}`,
    );
    const elements = kinds.map(([tag, properties]) =>
      Object.assign(container.querySelector(tag), properties),
    );
    await allDrawn(elements);
    const areas = elements.map((element) => countPixels(pictureOf(element), isMagenta));
    // Out of date and far away, they have no picture until they are printed.
    for (const element of elements) element.currentTime = 0;
    await until(() => !elements.some(canvasOf));

    const [, ...ink] = await printedInk();
    areas.forEach((area, at) => {
      expect(area).to.be.above(1000);
      expect(ink[at], kinds[at][0]).to.be.closeTo(area, area * 0.15);
    });
  });
});
