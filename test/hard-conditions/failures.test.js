import { expect } from 'chai';
import { freshUrl, serve } from '../support/files.js';
import { allDrawn, frames, mount, nextEvent, record } from '../support/page.js';
import { canvasOf, countPixels, pictureOf } from '../support/pixels.js';
import { defineBar } from '../support/test-bar.js';
import { expectPictures, referencePictures } from './checks.js';
import { addAllKinds, create, resize, TAGS } from './kinds.js';

defineBar('test-bar');

describe('among all four kinds', () => {
  let expected;
  before(async () => (expected = await referencePictures()));

  it('missing, damaged and stalled files and code that throws stop no other element', async () => {
    const container = mount();
    const damaged = await serve(freshUrl('damaged'), new Blob(['{ "not": ']));
    const stalled = await serve(freshUrl('stalled'), new Blob(['late']), 120_000);
    const failing = TAGS.flatMap((tag) =>
      ['/files/missing', damaged].map((source) => create(tag, source)),
    );
    for (const fault of ['throws', 'poisoned']) {
      failing.push(document.createElement('test-bar'));
      failing.at(-1).change({ [fault]: true });
    }
    const errors = failing.map((element) => nextEvent(element, 'error'));
    const healthy = await addAllKinds(container);
    container.prepend(...TAGS.map((tag) => create(tag, stalled)), ...failing);
    const harm = healthy.map((element) => record(element, 'error'));
    await Promise.all([allDrawn(healthy), ...errors]);
    expectPictures(healthy, expected);
    expect(harm.flat()).to.eql([]);
  });

  it("one past the device's texture limit is drawn whole at a lower resolution", async () => {
    const [giants, others] = [await addAllKinds(mount()), await addAllKinds(mount())];
    for (const [width, height] of [
      [70_000, 300],
      [300, 70_000],
    ]) {
      for (const giant of giants) resize(giant, width, height);
      await allDrawn([...giants, ...others]);
      for (const giant of giants) {
        const picture = pictureOf(giant);
        expect([picture.width, picture.height]).to.eql(width > height ? [8192, 35] : [35, 8192]);
        expect(
          countPixels(picture, (...rgba) => rgba[3]),
          giant.localName,
        ).to.be.above(0);
      }
      expectPictures(others, expected);
    }
  });

  it('one of no size settles without an error or a canvas, and draws once it has a size', async () => {
    const elements = await addAllKinds(mount());
    const errors = elements.map((element) => record(element, 'error'));
    for (const size of [
      [0, 0],
      [0, 64],
      [64, 0],
    ]) {
      for (const element of elements) resize(element, ...size);
      await allDrawn(elements);
      expect(elements.filter(canvasOf)).to.eql([]);
    }
    for (const element of elements) resize(element, 0.3, 0.3);
    await allDrawn(elements);
    for (const element of elements) resize(element, 64, 64);
    await frames();
    expectPictures(elements, expected);
    expect(errors.flat()).to.eql([]);
  });
});
