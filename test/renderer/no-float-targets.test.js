import { expect } from 'chai';
import { field, squares } from '../components/coin-field/support.js';
import { record, rejection } from '../support/page.js';
import { countPixels, pictureOf } from '../support/pixels.js';

const { getExtension } = WebGL2RenderingContext.prototype;
WebGL2RenderingContext.prototype.getExtension = function (name) {
  return /color_buffer/.test(name) ? null : getExtension.call(this, name);
};

it('says once that a device has no float targets, and draws the sharp picture', async () => {
  const coins = field({ src: await squares(), count: 1, motionBlur: 1 });
  const errors = record(coins, 'error');
  await coins.drawComplete;
  await Object.assign(coins, { view: '3 0 1' }).drawComplete;
  expect(countPixels(pictureOf(coins), (...color) => color[3] > 0)).to.equal(256);
  expect(errors.map(({ code, fatal }) => [code, fatal])).to.eql([['motion-unsupported', false]]);
  expect((await rejection(coins.readMotionVectors())).code).to.equal('motion-unsupported');
});
