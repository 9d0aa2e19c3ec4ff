import { expect } from 'chai';
import { wcagContrast } from 'culori';
import fc from 'fast-check';
import * as design from '../../../../components/club-emblem/design/index.ts';
import pinned from '../../../fixtures/pinned-emblems.json';
import { times } from '../../../support/page.js';

const { format, fromSeed, parse, toSvg, palette } = design;
const check = (property) => fc.assert(property, { seed: 20270102, numRuns: 300 });
const hex = (color) => palette.find(({ name }) => name === color)?.hex ?? color;
const byte = fc.nat(255).map((value) => value.toString(16).padStart(2, '0'));
const opaque = fc.tuple(byte, byte, byte).map((bytes) => `#${bytes.join('')}`);
const color = fc.oneof(
  fc.constantFrom(...palette.map(({ name }) => name)),
  opaque,
  fc
    .tuple(
      opaque,
      byte.filter((alpha) => alpha !== 'ff'),
    )
    .map((parts) => parts.join('')),
);
const text = fc.string({ unit: 'binary', minLength: 1, maxLength: 30 });
const required = {
  shield: fc.constantFrom(...design.shields, 'our-own-shield'),
  pattern: fc.constantFrom(...design.patterns),
  symbol: fc.constantFrom(...design.symbols, 'none', 'lion'),
  banner: fc.constantFrom(...design.banners, 'none'),
  primaryColor: color,
  secondaryColor: color,
  tertiaryColor: color,
  symbolColor: color,
  trimColor: color,
};
const anyDesign = fc.record(
  { ...required, text, monogram: text },
  { requiredKeys: Object.keys(required), noNullPrototype: true },
);

describe('what people store', () => {
  it('keeps every released part and colour at its index', () => {
    for (const [list, entries] of Object.entries(pinned.lists)) {
      expect(design[list].slice(0, entries.length), list).to.eql(entries);
    }
  });

  it('gives the same design for a seed as when it was released', async () => {
    for (const { seed, kept, result } of pinned.seeds)
      expect(fromSeed(seed, kept), seed).to.eql(result);
    const many = times(5000, (at) =>
      format(
        fromSeed(
          at,
          [
            {},
            { primaryColor: at % 31 },
            { symbolColor: at % 31 },
            { primaryColor: at % 31, secondaryColor: at % 29 },
          ][at % 4],
        ),
      ),
    );
    const digest = await crypto.subtle.digest('SHA-256', new TextEncoder().encode(many.join()));
    expect(btoa(String.fromCharCode(...new Uint8Array(digest)))).to.equal(pinned.digest);
  });

  it('opens every released code whole', () => {
    for (const { code, result } of pinned.codes) {
      expect(parse(code)).to.eql(result);
      expect(format(result)).to.equal(code);
    }
  });
});

describe('codes', () => {
  it('are short and URL-safe, and carry any design whole', () => {
    expect(format(fromSeed('Rovers'))).to.have.length(19);
    check(
      fc.property(anyDesign, (original) => {
        const code = format(original);
        expect(code).to.match(/^1[0-9a-z]+$/);
        expect(parse(code)).to.eql(original);
        expect(parse(`\ufeff ${code.toUpperCase()}\r\n`)).to.eql(original);
      }),
    );
  });

  it('refuse every wrong character and every truncation', () => {
    const code = format({ ...fromSeed('Rovers'), trimColor: '#123456', text: 'Rovers' });
    for (let at = 0; at < code.length; at++) {
      expect(() => parse(code.slice(0, at))).to.throw(design.OnedrawError, 'damaged');
      for (const letter of '0123456789abcdefghjkmnpqrstvwxyz'.replace(code[at], '')) {
        const damaged = code.slice(0, at) + letter + code.slice(at + 1);
        expect(() => parse(damaged)).to.throw(design.OnedrawError, 'damaged');
      }
    }
  });

  it('spell a registered name one way, and refuse what is no design', () => {
    expect(format({ symbol: ' My_Dragon' })).to.equal(format({ symbol: 'my-dragon' }));
    for (const bad of [{ shield: 'none' }, { 'primary-color': 'red' }, null]) {
      expect(() => format(bad)).to.throw(design.OnedrawError);
    }
  });

  it('state their limits', () => {
    expect(() => format({ text: 'é'.repeat(128) })).to.throw('256 bytes');
    expect(() => parse('1'.repeat(1e6))).to.throw('4096');
  });
});

describe('seeds', () => {
  const weakest = (made, keys = ['primaryColor', 'secondaryColor', 'tertiaryColor']) =>
    Math.min(...keys.map((key) => wcagContrast(hex(made[key]), hex(made.symbolColor))));

  it('give a symbol that contrasts with all of its field', () => {
    for (const seed of times(2000, String)) expect(weakest(fromSeed(seed)), seed).to.be.at.least(3);
  });

  it('keep a colour that was set, and adapt the others', () => {
    const key = fc.constantFrom('primaryColor', 'symbolColor');
    check(
      fc.property(fc.nat(), key, opaque, (seed, key, kept) => {
        const made = fromSeed(seed, { [key]: kept });
        expect(made[key]).to.equal(kept);
        expect(made.symbol).to.equal(fromSeed(seed).symbol);
        expect(weakest(made)).to.be.at.least(3);
      }),
    );
  });

  it('find a symbol for two club colours, and never hide the pattern', () => {
    const rgb = (color) =>
      hex(color)
        .match(/\w\w/g)
        .map((pair) => parseInt(pair, 16));
    for (const seed of times(500, String)) {
      const two = fromSeed(seed, {
        pattern: 'hoops',
        primaryColor: 'white',
        secondaryColor: 'black',
      });
      expect(weakest(two, ['primaryColor', 'secondaryColor'])).to.be.at.least(3);
      const one = fromSeed(seed, { pattern: 'hoops', primaryColor: '#d8232f' });
      const gaps = rgb(one.secondaryColor).map((value, at) => value - rgb('#d8232f')[at]);
      expect(Math.hypot(...gaps)).to.be.at.least(60);
    }
  });

  it('tell anagrams and neighbours apart, and reach every symbol evenly', () => {
    expect(fromSeed('listen')).not.to.eql(fromSeed('silent'));
    const made = times(5600, (at) => fromSeed(`Club ${at}`));
    expect(new Set(made.map(format)).size).to.be.above(5580);
    const groups = Object.values(Object.groupBy(made, ({ symbol }) => symbol));
    expect(groups).to.have.length(56);
    for (const { length } of groups) expect(length).to.be.within(60, 140);
  });

  it('ignore letter case, spacing and Unicode form', () => {
    expect(fromSeed(' ATLE\u0301TICO   Sur\n')).to.eql(fromSeed('Atlético Sur'));
    expect(fromSeed('STRASSE')).to.eql(fromSeed('straße'));
    expect(fromSeed(' ')).to.eql(design.defaultDesign);
  });
});

describe('toSvg', () => {
  it('takes a design or a code, and CSS colours', () => {
    const svg = toSvg({ primaryColor: 'Tomato' }, { size: 48 });
    expect(svg).to.equal(toSvg(format({ primaryColor: '#ff6347' }), { size: 48 }));
    const root = new DOMParser().parseFromString(svg, 'image/svg+xml').documentElement;
    expect([root.localName, root.getAttribute('width')]).to.eql(['svg', '48']);
  });

  it("lets no one's text become markup", () => {
    const hostile = '"><script>';
    const svg = toSvg({ text: `${hostile}\0`, monogram: '&<' }, { fontFamily: hostile });
    const root = new DOMParser().parseFromString(svg, 'image/svg+xml').documentElement;
    expect(root.querySelector('script, parsererror')).to.equal(null);
    expect(root.textContent).to.equal(`&<${hostile}`);
    expect(() => toSvg({ symbol: hostile })).to.throw('Use one of star');
    expect(() => toSvg({ trimColor: 'url(#x)' })).to.throw('not a colour');
    expect(() => toSvg({}, { id: hostile })).to.throw('only letters');
    expect(() => toSvg({}, { size: hostile })).to.throw('must be a number');
  });
});
