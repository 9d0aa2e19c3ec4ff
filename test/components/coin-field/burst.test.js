import { expect } from 'chai';
import { drive } from '../../support/driver.js';
import { frames, mountOne, pause, record, rejection, until } from '../../support/page.js';
import { countPixels, screenshot } from '../../support/pixels.js';
import { field, squares } from './support.js';

const POINTS = { from: { x: 100, y: 300 }, to: { x: 300, y: 100 } };
const target = () => mountOne('<b style="position: fixed; left: 300px; top: 50px">0</b>');
const leftovers = () => document.documentElement.children.length - 2;

/** Runs a burst, and returns the amounts that arrived before it settled. */
async function parts(options, during = () => {}, coins = field()) {
  const events = record(coins, 'arrive');
  await Promise.all([coins.burst({ ...POINTS, ...options }), during(events, coins)]);
  const amounts = events.map(({ amount }) => amount);
  expect(amounts.reduce((sum, amount) => sum + amount, 0)).to.equal(options.amount);
  expect(events.at(-1)?.remaining ?? 0).to.equal(0);
  await frames();
  expect([events.length, leftovers()]).to.eql([amounts.length, 0]);
  return amounts;
}

describe('burst', () => {
  it('arrives in parts that add up exactly', async () => {
    expect(await parts({ amount: 0 })).to.eql([]);
    expect(await parts({ amount: 3 })).to.eql([1, 1, 1]);
    await parts({ amount: 12.35 });
    const large = await parts({ amount: 1_000_003, to: target() });
    expect(large).to.have.length(40);
    expect(large.every(Number.isInteger)).to.equal(true);
  });

  for (const when of ['before', 'after']) {
    it(`flies the field's own sprite over a modal dialog opened ${when} it starts`, async () => {
      const coins = field({ src: await squares([[255, 0, 0]]) }, 'display: none');
      const dialog = mountOne(
        '<dialog style="width: 100%; height: 100%; max-width: none; max-height: none; background: #00f"></dialog>',
      );
      const red = async () =>
        countPixels(
          await screenshot({ x: 0, y: 0, width: 400, height: 400 }),
          (r, g, b) => r > 200 && b < 50,
        );
      if (when === 'before') dialog.showModal();
      let [most, over] = [0, false];
      const done = coins.burst({ ...POINTS, amount: 30 }).then(() => (over = true));
      await frames(2);
      if (when === 'after') dialog.showModal();
      while (!over) most = Math.max(most, await red());
      await done;
      expect(most).to.be.above(300);
      expect(await red()).to.equal(0);
    });
  }

  it("shares one canvas between a field's bursts, at the size that its coins are shown", async () => {
    const coins = field({ coinSize: 1, view: '0 0 40' });
    const all = Promise.all([1, 2, 3].map((amount) => coins.burst({ ...POINTS, amount })));
    await frames(2);
    expect(leftovers()).to.equal(1);
    const sky = document.documentElement.lastElementChild.shadowRoot.firstElementChild;
    expect(sky.count).to.equal(6);
    expect(sky.getCoin(0).size).to.be.within(15, 40);
    await all;
    expect(leftovers()).to.equal(0);
  });

  it('pays the rest at once when cancelled', async () => {
    const controller = new AbortController();
    const amounts = await parts({ amount: 500, signal: controller.signal }, (events, coins) =>
      coins.addEventListener('arrive', () => controller.abort()),
    );
    expect(amounts).to.eql([12, 488]);
    expect(await parts({ amount: 5, signal: controller.signal })).to.eql([5]);
  });

  it('settles when the target or the field is removed', async () => {
    const to = target();
    await parts({ amount: 77, to }, async (events, coins) => {
      await pause(200);
      to.remove();
      coins.remove();
    });
    expect(await parts({ amount: 9, to })).to.eql([9]);
  });

  it('settles in a tab that is or becomes hidden', async () => {
    const coins = field();
    const events = record(coins, 'arrive');
    const started = coins.burst({ ...POINTS, amount: 50 });
    const hidden = drive('whileHidden', 2500);
    await until(() => document.hidden);
    await Promise.all([started, coins.burst({ ...POINTS, amount: 7 })]);
    expect([document.hidden, events.reduce((sum, { amount }) => sum + amount, 0)]).to.eql([
      true,
      57,
    ]);
    await hidden;
  });

  it('arrives at once under reduced motion', async () => {
    await drive('media', [{ name: 'prefers-reduced-motion', value: 'reduce' }]);
    const amounts = await parts({ amount: 250 });
    await drive('media', []);
    expect(amounts).to.eql([250]);
  });

  it('rejects bad options', async () => {
    expect((await rejection(field().burst({ ...POINTS, amount: -1 }))).message).to.include(
      'amount "-1"',
    );
    expect((await rejection(field().burst({ to: null, amount: 1 }))).message).to.include(
      'to must be',
    );
  });
});
