import { base32crockford } from '@scure/base';
import { expect } from 'chai';
import * as design from '../../../components/club-emblem/design/index.ts';
import { onPartsChange } from '../../../components/club-emblem/design/registry.ts';
import {
  registerPalette,
  registerShield,
  registerSymbol,
} from '../../../components/club-emblem/register.ts';
import pinned from '../../fixtures/pinned-emblems.json';
import {
  asBrowserDraws,
  crest,
  overlap,
  RED_ON_BLUE,
  redShape,
  shapeOf,
  svgFile,
} from '../../support/crests.js';
import { freshUrl, serve } from '../../support/files.js';
import { record, rejection, until } from '../../support/page.js';
import { decode, difference, pictureOf, rasterise } from '../../support/pixels.js';

const FLAG = 'M10 10H90L60 30L90 50H25V90H10Z';
const HOUSE = 'M50 5L95 40V95H5V40Z';
const file = (path, attributes = '') =>
  svgFile('viewBox="0 0 100 100"', `<path d="${path}" ${attributes}/>`);
const opaque = (red, green, blue, alpha) => alpha > 127;
const outline = async (path) => shapeOf(await asBrowserDraws(file(path)), opaque);

describe('registered parts', () => {
  it('may have tens of thousands of curves', async () => {
    await registerSymbol('stairs', { path: `M0 0${'h1v1'.repeat(40_000)}H0Z` });
    expect(design.toSvg({ symbol: 'stairs' }).length).to.be.above(100_000);
  });

  it('are made from a path, a Blob or a URL, and are in toSvg() too', async () => {
    const url = await serve(freshUrl('flag.svg'), file(FLAG));
    for (const source of [{ path: FLAG }, file(FLAG), url, new URL(url, location.href)]) {
      await registerSymbol(' Our_Flag', source);
      const emblem = crest({ symbol: 'OUR FLAG' });
      expect(overlap(await redShape(emblem), await outline(FLAG))).to.be.above(0.95);
      expect(
        difference(pictureOf(emblem), await rasterise(design.toSvg(emblem.code), 256)).mean,
      ).to.be.below(1.5);
    }
  });

  it('keep their colours if asked, in toSvg() too', async () => {
    await registerSymbol('green-flag', file(FLAG, 'fill="#0c0"'), { mode: 'color' });
    const emblem = crest({ symbol: 'green-flag' });
    await emblem.drawComplete;
    for (const picture of [pictureOf(emblem), await rasterise(design.toSvg(emblem.code), 256)]) {
      const green = shapeOf(picture, (red, green) => red < 100 && green > 150);
      expect(overlap(green, await outline(FLAG))).to.be.above(0.93);
    }
  });

  it('give a shield its outline, filled, with room for a symbol', async () => {
    for (const source of [{ path: HOUSE }, file(HOUSE), file(HOUSE, 'fill="none" stroke="#000"')]) {
      await registerShield('house', source);
      const emblem = crest({ shield: 'house' });
      const star = await redShape(emblem);
      const shield = shapeOf(pictureOf(emblem), opaque);
      expect(overlap(shield, await outline(HOUSE))).to.be.above(0.97);
      expect(shield.width).to.be.closeTo(246, 2);
      expect(star.width).to.be.within(120, 190);
    }
  });

  it('are listed, stored by name or value, and never reached by an index or a seed', async () => {
    let changes = 0;
    const stop = onPartsChange(() => changes++);
    registerPalette({ 'Club Red': 'rgb(200 16 46)', navy2: 'midnight' });
    stop();
    await registerSymbol('listed', { path: FLAG });
    expect(changes).to.equal(1);
    expect(design.symbols.at(-1)).to.equal('listed');
    expect(design.palette.slice(-2)).to.eql([
      { name: 'club-red', hex: '#c8102e' },
      { name: 'navy2', hex: '#121f4a' },
    ]);

    const { code } = crest({ symbol: 'listed', primaryColor: 'club red' });
    expect(design.parse(code)).to.include({ symbol: 'listed', primaryColor: '#c8102e' });
    expect(new TextDecoder().decode(base32crockford.decode(code.slice(1)))).to.include('listed');
    expect(() => design.toSvg({ symbol: 56 })).to.throw('an index from 0 to 55');
    expect(() => design.toSvg({ primaryColor: 32 })).to.throw('an index from 0 to 31');
    for (const { seed, kept, result } of pinned.seeds)
      expect(design.fromSeed(seed, kept)).to.eql(result);
  });

  it('redraw an emblem that named them too early, or that are replaced', async () => {
    const emblem = crest({ code: design.format({ symbol: 'late' }), symbolColor: 'late-red' });
    const errors = record(emblem, 'error');
    await emblem.drawComplete;
    expect(errors.map(({ code }) => code)).to.have.members(['unknown-part', 'unknown-color']);
    registerPalette({ 'late-red': RED_ON_BLUE.symbolColor });
    for (const path of [FLAG, HOUSE]) {
      void registerSymbol('late', { path });
      const wanted = await outline(path);
      await until(() => overlap(shapeOf(pictureOf(emblem)), wanted) > 0.95);
    }
  });

  it('are waited for, without an error, while they load', async () => {
    void registerSymbol('slow', await serve(freshUrl('slow.svg'), file(FLAG), 200));
    void registerShield('slow', await serve(freshUrl('slow.svg'), file(HOUSE), 300));
    const emblem = crest({ symbol: 'slow', shield: 'slow' });
    const [errors, loads] = [record(emblem, 'error'), record(emblem, 'load')];
    expect(() => design.toSvg(emblem.code)).to.throw('still loading');
    const detached = Object.assign(document.createElement('club-emblem'), { code: emblem.code });
    const blob = detached.toBlob({ width: 256 });
    expect(overlap(await redShape(emblem), await outline(FLAG))).to.be.above(0.95);
    expect(difference(await decode(await blob), pictureOf(emblem)).worst).to.be.at.most(2);
    expect([errors.length, loads.length]).to.eql([0, 1]);
  });

  it('keep the last good one of registrations that overlap, whichever ends first', async () => {
    for (const [good, bad] of [
      [200, 0],
      [0, 200],
    ]) {
      const name = `raced-${good}`;
      const urls = [
        await serve(freshUrl('a.svg'), file(FLAG), good),
        await serve(freshUrl('b.svg'), file(''), bad),
      ];
      await Promise.allSettled(urls.map((url) => registerSymbol(name, url)));
      expect(overlap(await redShape(crest({ symbol: name })), await outline(FLAG))).to.be.above(
        0.95,
      );
    }
  });

  it('are refused with a reason, and leave nothing behind', async () => {
    await registerSymbol('kept', { path: FLAG });
    const before = [design.symbols, design.shields, design.palette];
    for (const [attempt, words] of [
      [() => registerSymbol('Star', { path: FLAG }), 'built in'],
      [() => registerShield('none', { path: FLAG }), 'built in'],
      [() => registerSymbol('7', { path: FLAG }), 'a letter'],
      [() => registerSymbol('bad', { path: 'M0 0"/><b>' }), 'encloses nothing'],
      [() => registerSymbol('bad', { path: 'M0 0'.repeat(60_000) }), 'limit'],
      [() => registerSymbol('bad'), 'a URL, a Blob or { path }'],
      [() => registerSymbol('bad', file(FLAG), { mode: 'gold' }), 'mono, color'],
      [() => registerSymbol('kept', file('')), 'blank'],
      [() => registerShield('bad', freshUrl('gone.svg')), '404'],
      [async () => registerPalette({ fine: '#123', 'Dark Red': '#800' }), 'a CSS colour'],
      [async () => registerPalette({ ruby: '#800' }), 'built in'],
      [async () => design.registerPalette({ brand: 'var(--brand)' }), 'not a colour'],
    ]) {
      expect((await rejection(attempt())).message).to.include(words);
    }
    expect([design.symbols, design.shields, design.palette]).to.eql(before);
    expect(overlap(await redShape(crest({ symbol: 'kept' })), await outline(FLAG))).to.be.above(
      0.95,
    );
  });
});
