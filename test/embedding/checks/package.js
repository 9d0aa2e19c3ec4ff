import assert from 'node:assert/strict';
import { readdir } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { join, resolve } from 'node:path';
import { elementsOf } from '../../../scripts/manifest/elements.js';
import { readJson, run } from '../installs.js';
import { assertNoShift, STYLESHEET } from '../layout.js';
import { assertAllDrawn, MARKUP } from '../pictures.js';
import { moduleScript } from '../site.js';

const CDN = '/node_modules/onedraw/dist/cdn/index.js';

export async function checkTarball(t, { project, tarball, site }) {
  const installed = join(project, 'node_modules/onedraw');
  const elements = elementsOf(await readJson(installed, 'custom-elements.json'));

  await t.test('passes publint', () => run(project, 'npx', 'publint', '--strict', tarball));

  await t.test('passes arethetypeswrong', () =>
    run(project, 'npx', 'attw', tarball, '--config-path', resolve('.attw.json')),
  );

  await t.test('draws in a page with one script tag', () =>
    site.show(moduleScript(CDN) + MARKUP, assertAllDrawn),
  );

  await t.test("gives every element its size before the element's code arrives", () => {
    // The figures inside <render-stats> move as they change. Hidden, it still has its box checked.
    const rows = elements.map(({ tagName }) => {
      const style = tagName === 'render-stats' ? 'visibility: hidden' : '';
      return `<p><${tagName} style="${style}"></${tagName}> <b>After</b></p>`;
    });
    return site.show(STYLESHEET + rows.join(''), (page) =>
      assertNoShift(page, async () => {
        await page.evaluate((url) => import(url).then(() => {}), CDN);
        await page.$$eval('p > :first-child', (all) =>
          Promise.all(all.map((element) => element.drawComplete ?? element.updateComplete)),
        );
        assert.equal(await page.$(':not(:defined)'), null);
      }),
    );
  });

  await t.test("completes tags, attributes and values in VS Code's HTML service", async () => {
    const html = createRequire(`${project}/`)('vscode-html-languageservice');
    const data = await readJson(installed, 'dist/vscode.html-custom-data.json');
    const service = html.getLanguageService({
      useDefaultDataProvider: false,
      customDataProviders: [html.newHTMLDataProvider('onedraw', data)],
    });
    const offered = (text) => {
      const page = html.TextDocument.create('page.html', 'html', 1, text);
      const end = page.positionAt(text.length);
      const { items } = service.doComplete(page, end, service.parseHTMLDocument(page));
      return items.map(({ label }) => label);
    };
    for (const { tagName, attributes } of elements) {
      assert.ok(offered('<').includes(tagName), tagName);
      for (const { name } of attributes) assert.ok(offered(`<${tagName} `).includes(name), name);
    }
    assert.deepEqual(offered('<coin-field metal='), ['bronze', 'gold', 'silver']);
    assert.deepEqual(offered('<tile-map src='), []);
  });

  await t.test('names web-types that have every element, for JetBrains IDEs', async () => {
    const { 'web-types': path } = await readJson(installed, 'package.json');
    const names = (list = []) => list.map(({ name }) => name);
    const outline = (tag, { attributes }, { events }) => [tag, names(attributes), names(events)];
    const { html } = (await readJson(installed, path)).contributions;
    assert.deepEqual(
      html.elements.map((element) => outline(element.name, element, element.js)),
      elements.map((element) => outline(element.tagName, element, element)),
    );
  });
}

export async function checkGitInstall(t, { project, fromGit, site }) {
  await t.test('has the files of the tarball', async () => {
    const filesIn = async (folder) =>
      (await readdir(join(folder, 'node_modules/onedraw/dist'), { recursive: true }))
        .map((path) => path.replace(/-[A-Z\d]{8}\.js$/, ''))
        .sort();
    assert.deepEqual(await filesIn(fromGit), await filesIn(project));
  });

  await t.test('draws in a page with one script tag', () =>
    site.show(moduleScript(`/from-git${CDN}`) + MARKUP, assertAllDrawn),
  );
}
