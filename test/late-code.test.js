import { expect } from 'chai';
import { frames, mountOne, record, rejection } from './support/page.js';
import { canvasOf, countPixels, pictureOf } from './support/pixels.js';

const { flush } = await import('/without/motion-history/dist/cdn/index.js');

const inked = (element) => countPixels(pictureOf(element), (...color) => color[3] > 0);

describe('code that is fetched late', () => {
  it('leaves the picture up meanwhile, unless that is of other content', async () => {
    const [same, other] = [0, 1].map(() => mountOne('<club-emblem seed="a"></club-emblem>'));
    await Promise.all([same.drawComplete, other.drawComplete]);
    const before = inked(same);
    same.turn = 60;
    Object.assign(other, { turn: 60, seed: 'b' });
    flush();
    expect([inked(same), !!canvasOf(other)]).to.eql([before, false]);
    await same.drawComplete;
    expect(inked(same)).to.be.within(before / 4, before * 0.7);
  });

  it('draws without blur, and says so once, if the motion code is missing', async () => {
    const coins = mountOne('<coin-field count="9" motion-blur="1"></coin-field>');
    const errors = record(coins, 'error');
    await coins.drawComplete;
    await frames(5);
    expect(inked(coins)).to.be.above(500);
    expect(errors.map(({ code, fatal }) => [code, fatal])).to.eql([['load-failed', false]]);
    expect((await rejection(coins.readMotionVectors())).message).to.include('tracks motion');
  });
});
