import { expect } from 'chai';
import * as design from '../../../components/club-emblem/design/index.ts';
import '../../../components/club-emblem/register.ts';
import { drive } from '../../support/driver.js';
import { glCalls } from '../../support/gl-spy.js';
import { allDrawn, frames, mount, mountOne, record, until } from '../../support/page.js';
import { canvasOf, difference, pictureOf, pixelAt } from '../../support/pixels.js';

const shown = (emblem) => design.parse(emblem.code);
const field = (emblem) => pixelAt(pictureOf(emblem), 24, 32).slice(0, 3);
const isNear = (found, wanted) => found.every((value, at) => Math.abs(value - wanted[at]) < 4);

describe("<club-emblem>'s attributes", () => {
  it('reads names in any case and spacing, and indices', async () => {
    const [clean, typed, indexed] = mount(`
      <club-emblem shield="heater" pattern="double-sash" symbol="fleur-de-lis" primary-color="ruby"></club-emblem>
      <club-emblem shield=" HEATER\r\n" pattern="Double Sash" symbol="\ufeffFleur_De_Lis" primary-color=" Ruby " banner="None" loading=" EAGER"></club-emblem>
      <club-emblem shield="1" pattern=" 13" primary-color="8" trim-color=""></club-emblem>`).children;
    indexed.symbol = 2;
    const errors = [typed, indexed].map((emblem) => record(emblem, 'error'));
    await allDrawn([clean, typed, indexed]);
    for (const other of [typed, indexed]) {
      expect(other.code).to.equal(clean.code);
      expect(difference(pictureOf(other), pictureOf(clean)).worst).to.be.at.most(2);
    }
    expect(errors.flat()).to.eql([]);
  });

  it('lets an attribute beat the code, and the code beat the seed', () => {
    const emblem = mountOne('<club-emblem seed="Rovers"></club-emblem>');
    expect(shown(emblem)).to.eql(design.fromSeed('Rovers'));
    emblem.code = design.format(design.fromSeed('United'));
    expect(shown(emblem)).to.eql(design.fromSeed('United'));
    emblem.setAttribute('symbol', 'owl');
    expect(shown(emblem)).to.eql({ ...design.fromSeed('United'), symbol: 'owl' });
    emblem.removeAttribute('symbol');
    emblem.code = null;
    expect(shown(emblem)).to.eql(design.fromSeed('Rovers'));
  });

  it('takes properties set before the upgrade, and later ones over them', () => {
    const { content } = Object.assign(document.createElement('template'), {
      innerHTML: '<club-emblem></club-emblem>',
    });
    const emblem = Object.assign(content.firstElementChild, { seed: 'first', symbol: 'owl' });
    mount().append(emblem);
    emblem.seed = 'second';
    expect(shown(emblem)).to.eql(design.fromSeed('second', { symbol: 'owl' }));
  });

  it("keeps a code's text when it is read back", () => {
    const code = design.format({ text: 'Atlético', monogram: 'AT' });
    expect(mountOne(`<club-emblem code="${code}"></club-emblem>`).code).to.equal(code);
  });

  it('reports an unknown name once, draws the default, and spares its neighbours', async () => {
    const container = mount(
      '<club-emblem shield="heeter" symbol="owl"></club-emblem><club-emblem symbol="owl"></club-emblem>',
    );
    const [bad, good] = container.children;
    const [errors, bubbled] = [record(bad, 'error'), record(container, 'error')];
    expect((await glCalls(() => allDrawn([bad, good]))).draws).to.equal(1);
    expect(difference(pictureOf(bad), pictureOf(good)).worst).to.be.at.most(2);

    bad.banner = 'ribbon';
    await bad.drawComplete;
    expect(errors).to.have.length(1);
    expect(errors[0]).to.include({ code: 'unknown-part', fatal: false });
    for (const word of ['shield', '"heeter"', ...design.shields])
      expect(errors[0].message).to.include(word);
    expect(bubbled).to.eql([]);
  });

  for (const [attribute, value, code] of [
    ['pattern', '999', 'unknown-part'],
    ['pattern', '-1', 'unknown-part'],
    ['shield', 'none', 'unknown-part'],
    ['symbol', 'constructor', 'unknown-part'],
    ['primary-color', 'blurple', 'unknown-color'],
    ['primary-color', 'red; background: url(x)', 'unknown-color'],
    ['trim-color', 'var(--undefined)', 'unknown-color'],
    ['code', design.format({ symbol: 'owl' }).slice(0, -2), 'invalid-code'],
    ['loading', 'soon', 'invalid-value'],
    ['current-time', 'noon', 'invalid-value'],
  ]) {
    it(`reports ${attribute}="${value}" and still draws`, async () => {
      const emblem = mountOne(`<club-emblem ${attribute}="${value}"></club-emblem>`);
      const errors = record(emblem, 'error');
      await emblem.drawComplete;
      expect(errors.map((error) => error.code)).to.eql([code]);
      expect(errors[0].message).to.include(attribute).and.include(value);
      expect(shown(emblem)).to.eql(design.defaultDesign);
      expect(canvasOf(emblem)).not.to.equal(null);
    });
  }

  it('takes any CSS colour', () => {
    const emblem = mountOne('<club-emblem></club-emblem>');
    for (const [css, hex] of Object.entries({
      '#F80': '#ff8800',
      RebeccaPurple: '#663399',
      'rgb(1 2 3 / 50%)': '#01020380',
      'hsl(120, 100%, 25%)': '#008000',
      'oklch(0.628 0.2577 29.23)': '#ff0000',
      'color-mix(in srgb, red, blue)': '#800080',
      transparent: '#00000000',
    })) {
      emblem.primaryColor = css;
      expect(shown(emblem).primaryColor, css).to.equal(hex);
    }
  });

  it('has no palette name that CSS has', () => {
    expect(design.palette.filter(({ name }) => CSS.supports('color', name))).to.eql([]);
  });

  for (const [color, property] of [
    ['var(--club)', '--club'],
    ['currentColor', 'color'],
    ['color-mix(in srgb, currentcolor, currentcolor)', 'color'],
  ]) {
    it(`follows a change of theme through ${color}`, async () => {
      const container = mount(
        `<club-emblem loading="eager" symbol="none" primary-color="${color}"></club-emblem>`,
      );
      const emblem = container.firstElementChild;
      container.style.setProperty(property, 'rgb(200 0 0)');
      await emblem.drawComplete;
      expect(isNear(field(emblem), [200, 0, 0])).to.equal(true);
      await frames();
      container.style.setProperty(property, 'rgb(0 150 0)');
      await until(() => isNear(field(emblem), [0, 150, 0]));

      container.hidden = true;
      await frames();
      container.style.setProperty(property, 'rgb(0 0 99)');
      await frames();
      container.hidden = false;
      await until(() => isNear(field(emblem), [0, 0, 99]));
      await frames();
      expect(await glCalls(frames)).to.include({ draws: 0, frameRequests: 0 });
    });
  }

  it('follows the colour scheme, and a move under another theme', async () => {
    const [light, other] = mount(`
      <div style="color-scheme: light dark"><club-emblem symbol="none" primary-color="light-dark(#c00, #00c)"></club-emblem></div>
      <div style="color-scheme: light"></div>`).children;
    const emblem = light.firstElementChild;
    await emblem.drawComplete;
    await frames();
    await drive('media', [{ name: 'prefers-color-scheme', value: 'dark' }]);
    await until(() => isNear(field(emblem), [0, 0, 204]));
    other.append(emblem);
    await until(() => isNear(field(emblem), [204, 0, 0]));
    await drive('media', []);
  });

  it('is an image to assistive technology, named by alt or by its design', async () => {
    const { children } = mount(`
      <club-emblem alt="<b>Rovers</b>"></club-emblem>
      <club-emblem symbol="fleur-de-lis" pattern="hoops"></club-emblem>
      <club-emblem alt=""></club-emblem>`);
    await allDrawn(children);
    const tree = await drive('accessibility');
    expect(tree.children.map(({ role, name }) => [role, name])).to.eql([
      ['image', '<b>Rovers</b>'],
      ['image', 'Emblem: fleur de lis on classic shield with hoops'],
    ]);
  });
});
