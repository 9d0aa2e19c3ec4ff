import { expect } from 'chai';
import { registerSymbol, stats } from '../../components/index.ts';
import { turn, Vrm, vrma } from '../components/skinned-avatar/vrm-models.js';
import { drawn, plainMap, show, swatches } from '../components/tile-map/support.js';
import { drive } from '../support/driver.js';
import { freshUrl, serve } from '../support/files.js';
import { contexts } from '../support/gl-spy.js';
import { allDrawn, frames, mount, mountOne, nextEvent, pause, until } from '../support/page.js';
import { canvasOf, pixelAt } from '../support/pixels.js';
import { allFreed, expectPictures, referencePictures } from './checks.js';
import { addAllKinds, create, resize, serveOne, TAGS } from './kinds.js';

async function openFrame(style = '') {
  const frame = mountOne(
    `<iframe srcdoc="<!doctype html>" width="600" height="400" style="${style}"></iframe>`,
  );
  await nextEvent(frame, 'load');
  return frame;
}

const styleOf = (element, ...names) => names.map((name) => getComputedStyle(element)[name]);

describe('elements in another document', () => {
  let expected;
  before(async () => (expected = await referencePictures()));

  it("draw there when it is their first, with the page's one context", async () => {
    const elements = await addAllKinds((await openFrame()).contentDocument.body);
    await Promise.all(elements.map((element) => nextEvent(element, 'load')));
    expectPictures(elements, expected);
    expect(contexts.size).to.equal(1);
  });

  it('keep their styles and pictures there and back, and follow their size', async () => {
    const home = mount();
    const elements = await addAllKinds(home);
    await allDrawn(elements);
    const looks = () =>
      elements.map((element) => styleOf(element, 'display', 'contain', 'backgroundColor'));
    const before = looks();
    expect(before[2]).to.include('rgb(16, 32, 48)');
    const { body } = (await openFrame()).contentDocument;
    for (const parent of [body, home, body]) {
      // A template's document has no window.
      document.createElement('template').content.append(...elements);
      parent.append(...elements);
      expect(looks()).to.eql(before);
      for (const side of [90, 64]) {
        for (const element of elements) resize(element, side, side);
        await until(() => elements.every((element) => canvasOf(element)?.width === side));
      }
      expectPictures(elements, expected);
    }
  });

  it("are lazy by that document's scrolling, and take its pixel ratio", async () => {
    const { contentDocument: page, contentWindow: view } = await openFrame('zoom: 2');
    expect(view.devicePixelRatio).to.equal(2 * devicePixelRatio);
    page.body.style.paddingTop = '3000px';
    const elements = await addAllKinds(page.body);
    await frames(5);
    expect(elements.filter(canvasOf)).to.eql([]);
    view.scrollTo(0, 3000);
    await until(() => elements.every((element) => canvasOf(element)?.width === 128));
    view.frameElement.style.zoom = 1;
    await until(() => elements.every((element) => canvasOf(element).width === 64));
  });

  it('animate once a frame, burst there, and are freed when it goes', async () => {
    const frame = await openFrame();
    const elements = await addAllKinds(frame.contentDocument.body);
    const coins = Object.assign(elements[1], { paused: false });
    await allDrawn(elements);
    await frames();
    const before = stats().frames;
    await frames(10);
    expect(stats().frames - before).to.be.within(9, 11);

    const flight = coins.burst({ to: elements[0], amount: 1 });
    await frames(1);
    expect(
      frame.contentDocument.documentElement.lastChild.shadowRoot.firstChild.localName,
    ).to.equal('coin-field');
    await flight;
    frame.remove();
    await allFreed();
  });

  it('include the editor, and take files that were picked there', async () => {
    const editor = mountOne('<emblem-editor style="width: 560px"></emblem-editor>');
    await editor.drawComplete;
    const preview = editor.shadowRoot.querySelector('[part=preview]');
    const sizes = () => [editor.offsetHeight, preview.offsetWidth];
    const before = sizes();
    const { contentDocument: page, contentWindow: view } = await openFrame();
    page.body.append(editor);
    expect(sizes()).to.eql(before);

    const elements = (await addAllKinds(page.body)).slice(0, 2);
    const file = new view.File([await (await fetch(elements[1].src)).arrayBuffer()], 'picked.png');
    [elements[0].symbolSrc, elements[1].src] = [file, file];
    await allDrawn([editor, ...elements]);
    expectPictures(elements, expected);
  });

  it("start relative URLs from that document's base", async () => {
    const page = (await openFrame()).contentDocument;
    page.head.innerHTML = '<base href="/files/">';
    const relative = (url) => url.replace('/files/', '');
    const elements = await Promise.all(
      TAGS.map(async (tag) => create(tag, relative(await serveOne(tag)))),
    );
    const clip = vrma(({ bones }) => [
      { node: bones.spine, path: 'rotation', times: [0], values: turn('z', 9) },
    ]);
    const model = new Vrm(1);
    model.mark(model.bones.head);
    const dancer = Object.assign(create('skinned-avatar', ''), {
      src: model.glb,
      animationSrc: relative(await serve(freshUrl('a.vrma'), clip)),
    });
    const image = relative(await serve(freshUrl('a.png'), await swatches().convertToBlob()));
    const built = show({ map: plainMap(1, 1, [{ data: [1] }], { tilesets: [{ image }] }) });
    page.body.append(...elements, dancer, built);
    await allDrawn([...elements, dancer, built]);
    expectPictures(elements, expected);
    expect(dancer.availableAnimations).to.eql(['Move']);
  });

  it("animate by their own window's frames while their first one is hidden", async () => {
    const popup = open('', '', 'popup,width=400,height=300');
    try {
      await pause(200);
      const elements = await addAllKinds(popup.document.body);
      await allDrawn(elements);
      expectPictures(elements, expected);
      const hidden = drive('whileHidden', 3000);
      await until(() => document.hidden);
      elements[1].paused = false;
      const before = stats().frames;
      await until(() => stats().frames > before + 5);
      expect(document.hidden).to.equal(true);
      await hidden;
    } finally {
      popup.close();
    }
    await allFreed();
  });

  it('include <render-stats>, with its styles', async () => {
    const panel = mountOne('<render-stats></render-stats>');
    await panel.updateComplete;
    const looks = () => styleOf(panel, 'display', 'padding', 'fontSize');
    const before = looks();
    const page = (await openFrame()).contentDocument;
    page.body.append(panel);
    expect(looks()).to.eql(before);
    const fresh = page.body.appendChild(document.createElement('render-stats'));
    await fresh.updateComplete;
    expect(fresh.shadowRoot.textContent).to.include('Batch');
  });
});

describe('an object from another window', () => {
  const SVG =
    '<svg xmlns="http://www.w3.org/2000/svg" width="16" height="16"><path d="M0 0H16V12H0Z" fill="red"/></svg>';
  let view, svg, url;
  beforeEach(async () => {
    view = (await openFrame()).contentWindow;
    svg = new view.Blob([SVG], { type: 'image/svg+xml' });
    url = new view.URL(
      await serve(freshUrl('tiles.png'), await swatches().convertToBlob(), 100),
      location.href,
    );
  });

  async function expectRed(image, resolveFile) {
    const map = plainMap(1, 1, [{ data: [1] }], { tilesets: [{ image }] });
    expect(pixelAt(await drawn(show({ map, resolveFile })), 8, 8)).to.eql([255, 0, 0, 255]);
  }

  it('is a part, as a Blob', () => registerSymbol('from-blob', svg));
  it('is a part, as a URL', () => registerSymbol('from-url', url));
  it('is a tileset, as a Blob', () => expectRed(svg));
  it('is a tileset, as an image that is still loading', () =>
    expectRed(Object.assign(new view.Image(), { src: url })));
  it('is a resolved file, as a Response', () => expectRed('a.png', () => view.fetch(url)));
  it('is a resolved file, as a URL', () => expectRed('a.png', () => url));
  it('ends a burst, as a signal', () =>
    mountOne('<coin-field></coin-field>').burst({
      to: { x: 0, y: 0 },
      amount: 1,
      signal: view.AbortSignal.abort(),
    }));
});
