import { expect } from 'chai';
import { rejection } from '../support/page.js';
import { countPixels, decode } from '../support/pixels.js';
import { catalogue, drawAll, examplesIn, manual, openPage, runFragments } from './examples.js';
import { serveStandIns } from './stand-ins.js';

async function expectWorking(window) {
  for (const element of await drawAll(window)) {
    if (element.count === 0) continue;
    const ink = countPixels(await decode(await element.toBlob()), (_, __, ___, alpha) => alpha > 0);
    expect(ink, element.outerHTML.slice(0, 200)).to.be.above(50);
  }
  expect([...window.problems]).to.eql([]);
}

const fenced = (language, code) => `\`\`\`${language}\n${code}\n\`\`\`\n`;

before(serveStandIns);

describe("the manual's examples", () => {
  for (const [path, markdown] of Object.entries(manual)) {
    const examples = examplesIn(markdown);
    examples.pages.forEach((page, at) =>
      it(`${path}: page ${at + 1} works as pasted`, async () =>
        expectWorking(await openPage(page, examples.files))),
    );
    if (examples.fragments.length > 0)
      it(`${path}: the fragments run`, async () => expectWorking(await runFragments(examples)));
  }

  it('start with a whole page of five lines', () => {
    const [page] = examplesIn(manual['README.md']).pages;
    expect(page.trim().split('\n')).to.have.length(5);
  });
});

describe("the catalogue's examples", () => {
  for (const [path, page] of Object.entries(catalogue))
    it(`${path} works as pasted`, async () => expectWorking(await openPage(page)));

  it('cover every element in the manifest', async () => {
    const { modules } = await (await fetch('/custom-elements.json')).json();
    const tags = modules.flatMap((module) => module.declarations).flatMap((d) => d.tagName ?? []);
    expect(Object.keys(catalogue).map((path) => path.match(/([\w-]+)\.html$/)[1])).to.have.members(
      tags,
    );
  });
});

describe('the runner of examples', () => {
  it('leaves out a marked block', () => {
    const markdown = `<!-- not run -->\n\n${fenced('js', 'first()')}\n${fenced('js', 'second()')}`;
    expect(examplesIn(markdown).fragments).to.eql([{ language: 'js', code: 'second()\n' }]);
  });

  it('fails on a wrong value and on a wrong call', async () => {
    const run = (...block) =>
      rejection(runFragments(examplesIn(fenced(...block))).then(expectWorking));
    expect(
      (await run('html', '<club-emblem shield="no-such"></club-emblem>')).actual[0],
    ).to.include('no-such');
    expect((await run('js', 'field.noSuchMethod();')).message).to.include('noSuchMethod');
  });

  it('gives a whole page no stand-ins', async () => {
    const [page] = examplesIn(manual['README.md']).pages;
    const window = await openPage(`${page}<tile-map src="level.tmx"></tile-map>`);
    expect((await rejection(expectWorking(window))).code).to.equal('fetch-failed');
  });
});
