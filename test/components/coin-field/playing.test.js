import { expect } from 'chai';
import fc from 'fast-check';
import { drive } from '../../support/driver.js';
import { frames, mountOne, record, until } from '../../support/page.js';
import { pictureOf, screenshot } from '../../support/pixels.js';
import { boundsOf, drawn, field, squares } from './support.js';

describe('coins in a game', () => {
  it('agree with a plain list through any edits and searches', () => {
    const coordinate = fc.oneof(fc.integer({ min: -300, max: 300 }), fc.constantFrom(-1e6, 5e6));
    const point = fc.record({ x: coordinate, y: coordinate });
    const picks = fc.array(fc.nat(), { maxLength: 6 });
    const step = fc.oneof(
      fc.record({ add: fc.array(point, { maxLength: 40, size: 'max' }) }),
      fc.record({ remove: picks }),
      fc.record({ move: picks, to: point }),
      fc.record({ around: point, radius: fc.constantFrom(0, 30, 120, 1e7) }),
    );
    const property = fc.property(fc.array(step, { maxLength: 40, size: 'max' }), (steps) => {
      const coins = document.createElement('coin-field');
      const [model, issued] = [new Map(), []];
      const chosen = (numbers) =>
        issued.length ? numbers.map((number) => issued[number % issued.length]) : [];
      for (const { add, remove, move, to, around, radius } of steps) {
        if (add) {
          coins.addCoins(add).forEach((id, at) => {
            expect(issued).not.to.include(id);
            issued.push(id);
            model.set(id, add[at]);
          });
        } else if (remove) {
          const ids = chosen(remove);
          expect(coins.removeCoins(ids)).to.equal(ids.filter((id) => model.delete(id)).length);
        } else if (move) {
          const ids = chosen(move);
          coins.moveCoins(
            ids,
            ids.map(() => to),
          );
          for (const id of ids) if (model.has(id)) model.set(id, to);
        } else {
          const near = [...model].filter(
            ([, { x, y }]) => Math.hypot(x - around.x, y - around.y) <= radius,
          );
          expect([...coins.collectWithin(around.x, around.y, radius)]).to.have.members(
            near.map(([id]) => id),
          );
          for (const [id] of near) model.delete(id);
        }
        expect(coins.count).to.equal(model.size);
      }
      expect([...coins.coinIds]).to.have.members([...model.keys()]);
      for (const [id, { x, y }] of model) expect(coins.getCoin(id)).to.include({ x, y });
    });
    fc.assert(property, { seed: 3, numRuns: 60 });
  });

  it('never reuse an id, however often a slot is', () => {
    const coins = field();
    const ids = new Set();
    for (let round = 0; round < 3000; round++) {
      const [id] = coins.addCoins([0, 0]);
      ids.add(id);
      coins.removeCoins(id);
    }
    expect(ids.size).to.equal(3000);
  });

  it("are found in a large scatter, which follows the element's size", () => {
    const coins = field({ count: 200_000 }, 'width: 4000px; height: 4000px');
    coins.collectWithin(0, 0, 1);
    const found = coins.collectWithin(2000, 2000, 50);
    expect(found.length).to.be.closeTo((200_000 * Math.PI * 50 ** 2) / 4000 ** 2, 12);
    coins.style.width = '1000px';
    expect(coins.collectWithin(2000, 1000, 50)).to.have.length(0);
  });

  it('are hit where they are now, frontmost first', () => {
    const coins = field({ currentTime: 0.5 });
    const [back, front] = coins.addCoins([50, 100, 56, 100]);
    expect([coins.coinAt(50, 92), coins.coinAt(44, 52), coins.coinAt(53, 52)]).to.eql([
      null,
      back,
      front,
    ]);
    coins.currentTime = 1;
    expect([coins.coinAt(44, 92), coins.coinAt(44, 52)]).to.eql([back, null]);
  });

  it('pop from where they were, once, and then are gone', async () => {
    const coins = field({ src: await squares(), jumpDuration: 1000, currentTime: 500 });
    const events = record(coins, 'collect');
    const [id] = coins.addCoins([50, 120]);
    await coins.drawComplete;
    coins.paused = false;
    expect([...coins.collect([id, id, 999])]).to.eql([id]);
    coins.paused = true;
    coins.collect(id);
    expect(events.map(({ ids, count, by }) => [[...ids], count, by])).to.eql([[[id], 1, 'call']]);
    expect([coins.count, coins.getCoin(id), coins.coinAt(50, 72)]).to.eql([0, null, null]);

    coins.currentTime += 0.25;
    const [left, top, right] = boundsOf(await drawn(coins));
    expect(right - left).to.be.within(20, 24);
    expect(top).to.be.within(40, 56);
    coins.paused = false;
    await until(() => boundsOf(pictureOf(coins)) === null);
  });

  it('are collected by a real click only when collectible, under any transform', async () => {
    const style =
      'width: 200px; height: 150px; margin: 90px; padding: 7px; transform: perspective(300px) rotateY(25deg) rotate(20deg) scale(1.2)';
    const coins = field(
      { src: await squares([[255, 0, 0]]), view: { x: -20, y: 10, zoom: 1.5 }, currentTime: 0.5 },
      style,
    );
    const events = record(coins, 'collect');
    coins.addCoins([90, 90]);
    await coins.drawComplete;
    const box = boundsOf(
      await screenshot({ x: 0, y: 0, width: 500, height: 400 }),
      (red, green) => green < 99,
    );
    const centre = [(box[0] + box[2]) / 2, (box[1] + box[3]) / 2];
    const [client, world] = [coins.worldToClient(90, 42), coins.clientToWorld(...centre)];
    expect(Math.hypot(client.x - centre[0], client.y - centre[1])).to.be.below(1.5);
    expect(Math.hypot(world.x - 90, world.y - 42)).to.be.below(1);

    await drive('click', centre);
    expect(coins.count).to.equal(1);
    coins.collectible = '';
    await coins.drawComplete;
    await drive('click', [centre[0] - 40, centre[1]]);
    await drive('click', centre);
    expect(events.map(({ by }) => by)).to.eql(['pointer']);
  });

  it('are clickable at the default size, and not in the padding', async () => {
    const coins = mountOne(
      '<coin-field collectible paused jump-height="0" style="padding: 40px"></coin-field>',
    );
    const [, hidden] = coins.addCoins([300, 300, -20, 100]);
    await coins.drawComplete;
    for (const point of [
      [340, 330],
      [20, 130],
    ])
      await drive('click', point);
    expect([...coins.coinIds]).to.eql([hidden]);
  });

  it('vary again once their own traits are given back', () => {
    const coins = field({ count: 20, variation: 1, currentTime: 0.5 });
    coins.updateCoins(coins.coinIds, { height: 0, phase: 0 });
    coins.updateCoins(coins.coinIds, { height: null, phase: null });
    expect(new Set([...coins.coinIds].map((id) => coins.getCoin(id).lift)).size).to.be.above(15);
  });

  it('are collected by keyboard', async () => {
    const coins = field({ collectible: true, collectLabel: 'Münze nehmen' });
    const events = record(coins, 'collect');
    const [corner, right, below] = coins.addCoins([20, 30, 150, 35, 140, 120, 9000, 30]);
    await coins.drawComplete;
    const tree = await drive('accessibility');
    expect(tree.children.map(({ role, name }) => [role, name])).to.eql([
      ['button', 'Münze nehmen'],
    ]);
    coins.shadowRoot.querySelector('button').focus();
    for (const key of ['ArrowRight', 'ArrowRight', 'ArrowDown', 'Enter', 'Space', 'Enter', 'Enter'])
      await drive('press', key);
    expect(events.map(({ ids, by }) => [ids[0], by])).to.eql(
      [below, right, corner].map((id) => [id, 'keyboard']),
    );
    expect(coins.count, 'one out of view').to.equal(1);
  });

  for (const count of ['-1', 'lots', '2.5', '2000001', '1e99', NaN]) {
    it(`stay when count is ${count}`, async () => {
      const coins = field({ count: 30 });
      const [errors, before] = [record(coins, 'error'), await drawn(coins)];
      coins.count = count;
      expect((await drawn(coins)).data).to.eql(before.data);
      expect(coins.count).to.equal(30);
      expect(errors.map(({ code, fatal }) => [code, fatal])).to.eql([['invalid-value', false]]);
      expect(errors[0].message).to.equal(
        `count "${count}" must be a whole number from 0 to 2,000,000.`,
      );
    });
  }

  it('report every other bad attribute, and keep the last good value', async () => {
    const bad = {
      'coin-size': '0',
      'jump-height': 'high',
      variation: '2',
      shadow: '-1',
      metal: 'tin',
      view: '1 2 0',
    };
    const coins = mountOne('<coin-field paused coin-size="9"></coin-field>');
    const errors = record(coins, 'error');
    for (const [name, value] of Object.entries(bad)) coins.setAttribute(name, value);
    await frames();
    expect(errors.map(({ message }) => message.split(' ')[0])).to.eql(Object.keys(bad));
    expect([coins.coinSize, coins.view]).to.eql([9, { x: 0, y: 0, zoom: 1 }]);
  });

  it('refuse a bad edit whole', () => {
    const coins = field({ count: 1_999_999 });
    const before = coins.getCoin(0);
    expect(() => coins.addCoins([0, 0, 1, 1])).to.throw('holds 2000000');
    expect(() => coins.addCoins([1, 2, 3])).to.throw('3 numbers');
    expect(() => coins.addCoins({ x: 1 })).to.throw("Coin 0's y");
    expect(() => coins.addCoins([1, 2], { colour: 'red' })).to.throw('Use height, phase');
    expect(() => coins.moveCoins([0, 1], [5, 5, NaN, 5])).to.throw("Coin 1's x");
    expect(() => coins.updateCoins([0, 1], { size: [50, -1] })).to.throw('size "-1"');
    expect(() => coins.updateCoins([0, 1], { size: [50] })).to.throw('1 values for 2');
    expect([coins.count, coins.getCoin(0)]).to.eql([1_999_999, before]);
    coins.remove();
  });
});
