import { expect } from 'chai';
import { stats } from '../../components/index.ts';
import { allDrawn, mount, until } from '../support/page.js';
import { countPixels, difference, pictureOf } from '../support/pixels.js';
import { addAllKinds } from './kinds.js';

/** What one of each kind looks like when nothing is in its way. */
export async function referencePictures(options) {
  const container = mount();
  const elements = await addAllKinds(container, options);
  await allDrawn(elements);
  const pictures = elements.map(pictureOf);
  for (const picture of pictures)
    expect(countPixels(picture, (...rgba) => rgba[3])).to.be.above(200);
  container.remove();
  return pictures;
}

/** A picture's place on the shared surface can tip the rounding of a channel. */
export function expectPictures(elements, pictures) {
  elements.forEach((element, at) =>
    expect(difference(pictureOf(element), pictures[at]).worst, element.localName).to.be.below(3),
  );
}

/** Pixi keeps its one-pixel placeholder texture. */
export const allFreed = () => until(() => stats().gpuBytes + stats().pictureBytes <= 4);
