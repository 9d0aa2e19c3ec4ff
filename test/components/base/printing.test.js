import { expect } from 'chai';
import * as pdfjs from 'pdfjs-dist';
import * as worker from 'pdfjs-dist/build/pdf.worker.mjs';
import '../../../components/club-emblem/register.ts';
import { drive, fromBase64 } from '../../support/driver.js';
import { frames, mount, times, until } from '../../support/page.js';
import { canvasOf, countPixels, imageOf } from '../../support/pixels.js';

globalThis.pdfjsWorker = worker;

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
    counts.push(
      countPixels(imageOf(canvas), (red, green, blue) => red > 150 && blue > 150 && green < 90),
    );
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
});
