import { expect } from 'chai';
import { configure } from '../../../components/club-emblem/register.ts';
import { drive } from '../../support/driver.js';
import { glCalls } from '../../support/gl-spy.js';
import { allDrawn, frames, mount, mountOne, record, until } from '../../support/page.js';
import { canvasOf, countPixels, difference, screenshot } from '../../support/pixels.js';

const EMBLEM = '<club-emblem class="subject" seed="Rovers" primary-color="#f0f"></club-emblem>';
const VIEW = { x: 0, y: 0, width: 400, height: 400 };

/** The oracle is the browser's own `<img>`, with the same picture in the same place. */
const SCENES = {
  'a scrolled container with a sticky header': {
    markup: (
      subject,
    ) => `<div style="height: 90px; width: 120px; overflow: auto; scrollbar-width: none">
      <div style="position: sticky; top: 0; height: 30px; background: #0a0"></div>
      <div style="height: 50px"></div>${subject}<div style="height: 200px"></div></div>`,
    then: (root) => (root.firstElementChild.scrollTop = 70),
  },
  'z-index': {
    markup: (subject) => `<style>.subject { position: relative; z-index: 2 }</style>${subject}
      <div style="position: absolute; inset: 0 auto auto 0; width: 30px; height: 90px; background: #00f; z-index: 1"></div>
      <div style="position: absolute; inset: 40px auto auto 0; width: 90px; height: 9px; background: #0a0; z-index: 3"></div>`,
  },
  'a transform': {
    markup: (subject) =>
      `<style>.subject { transform: translate(60px, 60px) rotate(30deg) scale(1.5) }</style>${subject}`,
  },
  'opacity and a filter': {
    markup: (subject) =>
      `<div style="background: #ff0"><span style="opacity: 0.7; filter: drop-shadow(4px 4px 0 #000)">${subject}</span></div>`,
  },
  'a modal dialog': {
    markup: (subject) => `<dialog style="margin: 20px; outline: none">${subject}</dialog>`,
    then: (root) => root.firstElementChild.showModal(),
  },
  'another shadow root': {
    markup: (subject) => `<div></div>${subject}`,
    then: (root) =>
      root.firstElementChild.attachShadow({ mode: 'closed' }).append(root.lastElementChild),
  },
  'a line of text': {
    markup: (subject) => `<p style="font: 20px/30px monospace">&nbsp;${subject}<u>after</u></p>`,
  },
  'padding, a border and rounded corners': {
    markup: (subject) =>
      `<style>.subject { box-sizing: border-box; width: 84px; height: 84px; padding: 8px; border: 2px solid; border-radius: 6px }</style>${subject}`,
  },
  'a flex row': {
    markup: (subject) =>
      `<div style="display: flex; align-items: center; height: 100px; gap: 9px">${subject}<u>after</u></div>`,
  },
};

describe('an element in the page', () => {
  let image;
  before(async () => {
    const emblem = mountOne(EMBLEM);
    image = `<img class="subject" src="${URL.createObjectURL(await emblem.toBlob())}">`;
    emblem.parentNode.remove();
  });

  async function photograph({ markup, then }, subject) {
    const root = mount(markup(subject));
    const element = root.querySelector('.subject');
    then?.(root);
    await (element.decode?.() ?? until(() => canvasOf(element)));
    const picture = await screenshot(VIEW);
    root.remove();
    return picture;
  }

  for (const [name, scene] of Object.entries(SCENES)) {
    it(`looks like an image under ${name}`, async () => {
      const ours = await photograph(scene, EMBLEM);
      expect(
        countPixels(ours, (red, green, blue) => red > green + 60 && blue > green + 40),
      ).to.be.above(50);
      expect(difference(ours, await photograph(scene, image)).share).to.be.below(0.0002);
    });
  }

  it('takes its size from CSS, as an image does', async () => {
    const styles = [
      '',
      'width: 20px',
      'height: 100px',
      'width: 40px; height: 10px',
      'display: block',
      'max-width: 30px',
    ];
    const emblems = mount(
      styles.map((style) => `<club-emblem style="${style}"></club-emblem>`).join(''),
    ).children;
    await allDrawn(emblems);
    const expected = [
      [64, 64],
      [20, 20],
      [100, 100],
      [40, 10],
      [64, 64],
      [30, 30],
    ];
    expect([...emblems].map((emblem) => [emblem.offsetWidth, emblem.offsetHeight])).to.eql(
      expected,
    );
    expect([...emblems].map(canvasOf).map(({ width, height }) => [width, height])).to.eql(expected);
  });

  it('redraws at a new size before that is painted', async () => {
    const emblem = mountOne(EMBLEM);
    await emblem.drawComplete;
    await frames();
    emblem.style.width = '150px';
    await frames(2);
    expect(canvasOf(emblem).width).to.equal(150);
  });

  it('keeps its picture through display: none, and catches up with changes made there', async () => {
    const emblem = mountOne(EMBLEM);
    await emblem.drawComplete;
    const before = await screenshot(VIEW);
    const calls = await glCalls(async () => {
      for (const hidden of [true, false]) {
        emblem.hidden = hidden;
        await frames();
      }
    });
    expect(calls.draws).to.equal(0);
    expect(difference(await screenshot(VIEW), before).worst).to.equal(0);

    emblem.hidden = true;
    emblem.primaryColor = '#0f0';
    await emblem.drawComplete;
    emblem.hidden = false;
    await frames(4);
    expect(countPixels(await screenshot(VIEW), (red, green) => green > red + 100)).to.be.above(50);
  });

  it('settles with fractional padding, and follows CSS zoom', async () => {
    const errors = record(window, 'error');
    const emblem = mountOne(
      '<club-emblem style="zoom: 2; width: 48px; box-sizing: border-box; padding: 0.37em"></club-emblem>',
    );
    await emblem.drawComplete;
    await frames(5);
    expect((await glCalls(frames)).frameRequests).to.equal(0);
    expect(canvasOf(emblem).width).to.equal(72);
    expect(errors).to.eql([]);
  });

  it('keeps its size under display: inline', async () => {
    const { children } = mount(
      '<club-emblem style="display: inline"></club-emblem><club-emblem style="height: 32px"></club-emblem>',
    );
    await allDrawn(children);
    await frames();
    children[1].style.display = 'inline';
    await frames();
    const boxes = [...children].map((emblem) => canvasOf(emblem).getBoundingClientRect());
    expect(boxes.map(({ width, height }) => [width, height])).to.eql([
      [64, 64],
      [32, 32],
    ]);
  });

  it('has its picture in the first frame after it is revealed', async () => {
    const dialog = mountOne(`<dialog>${EMBLEM}</dialog>`);
    await frames(4);
    const drawn = await new Promise((resolve) =>
      requestAnimationFrame(() => {
        dialog.showModal();
        requestAnimationFrame(() => resolve(!!canvasOf(dialog.firstElementChild)));
      }),
    );
    expect(drawn).to.equal(true);
  });

  it('follows devicePixelRatio, up to maxPixelRatio', async () => {
    const emblem = mountOne(EMBLEM);
    await emblem.drawComplete;
    for (const [at, deviceScaleFactor] of [2, 1.5, 3].entries()) {
      await drive('viewport', { width: 801 + at, height: 600, deviceScaleFactor });
      await until(() => canvasOf(emblem).width === 64 * deviceScaleFactor);
    }
    configure({ maxPixelRatio: 2 });
    await until(() => canvasOf(emblem).width === 128);
    configure({ maxPixelRatio: undefined });
    await drive('viewport', { width: 800, height: 600, deviceScaleFactor: 1 });
    await until(() => canvasOf(emblem).width === 64);
  });

  it('shows its fallback only while it has no picture', async () => {
    const emblem = mountOne(
      '<club-emblem style="margin-top: 9000px"><i slot="fallback">FC</i></club-emblem>',
    );
    await frames();
    expect(emblem.firstElementChild.checkVisibility()).to.equal(true);
    await emblem.drawComplete;
    expect(emblem.firstElementChild.checkVisibility()).to.equal(false);
  });

  it('has its size before it is defined, from the stylesheet', async () => {
    const frame = mountOne(
      `<iframe srcdoc="<link rel=stylesheet href=/dist/onedraw.css><club-emblem></club-emblem>"></iframe>`,
    );
    await new Promise((resolve) => (frame.onload = resolve));
    const { offsetWidth, offsetHeight } = frame.contentDocument.querySelector('club-emblem');
    expect([offsetWidth, offsetHeight]).to.eql([64, 64]);
  });
});
