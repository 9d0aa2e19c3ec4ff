import { expect } from 'chai';
import { loseContext } from '../support/gl-spy.js';
import { mountOne } from '../support/page.js';
import { pictureOf, pixelAt } from '../support/pixels.js';
import { refuseWebGl } from '../support/refuse-webgl.js';
import { defineBar } from '../support/test-bar.js';

refuseWebGl(OffscreenCanvas);
defineBar('test-bar');

describe('with WebGL2 only on a canvas element', () => {
  it('a large animated element is drawn, and again after a context loss', async () => {
    const bar = mountOne('<test-bar paused style="width: 300px; height: 300px"></test-bar>');
    for (const seconds of [5, 20]) {
      bar.currentTime = seconds;
      await bar.drawComplete;
      expect(pixelAt(pictureOf(bar), seconds * 10 - 5, 9)).to.eql([255, 0, 0, 255]);
      const restore = await loseContext();
      await restore();
    }
  });
});
