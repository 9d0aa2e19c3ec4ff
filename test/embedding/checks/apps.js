import assert from 'node:assert/strict';
import { createRequire } from 'node:module';
import { pathToFileURL } from 'node:url';
import { gzipSync } from 'node:zlib';
import { run } from '../installs.js';
import { assertNoShift, STYLESHEET } from '../layout.js';
import { assertAllDrawn, assertShare, huesOf, MARKUP } from '../pictures.js';

export const APPS = [
  { framework: 'React', bundler: 'esbuild', type: 'module', server: 'server.js' },
  { framework: 'Vue', bundler: 'vite', type: 'module', server: 'server.js' },
  { framework: 'Svelte', bundler: 'webpack', type: 'text/javascript', server: 'server.cjs' },
];

const WEIGHED_PAGES = [
  { name: 'emblems', html: '<club-emblem seed="Rovers"></club-emblem>', maxBytes: 130_000 },
  {
    name: 'avatar',
    html: '<skinned-avatar src="/files/plain.glb"></skinned-avatar>',
    maxBytes: 145_000,
  },
];

async function assertStarts(page) {
  await page.waitForSelector('[data-started=true]');
  await assertAllDrawn(page);
}

/** The app's state reaches the elements, and their events reach the app's state. */
async function assertResponds(page, log) {
  const heard = (news) =>
    page.waitForSelector(`output[data-heard*='${news}']`, { timeout: 15_000 });
  const flags = () =>
    page.evaluate(() => {
      const { paused, pixelated, view } = document.querySelector('coin-field');
      const { cameraControls } = document.querySelector('skinned-avatar');
      return { paused, pixelated, zoom: view.zoom, cameraControls };
    });
  assert.deepEqual(await flags(), {
    paused: true,
    pixelated: false,
    zoom: 1,
    cameraControls: false,
  });

  await page.click('#change');
  await heard('"color":"blue"');
  await heard('"error":"unknown-part"');
  assert.match(log.problems.pop(), /^<club-emblem>: .*misspelt/);
  assert.deepEqual(await flags(), {
    paused: true,
    pixelated: false,
    zoom: 2,
    cameraControls: true,
  });
  assertShare((await huesOf(page, 'club-emblem'))[0], 'blue', 0.2, 0.8);

  await page.click('tile-map', { offset: { x: 400, y: 90 } });
  await heard('"tile":2');
  await page.click('#collect');
  await heard('"collected":20');
}

async function assertRuns(page, log) {
  await assertStarts(page);
  await assertResponds(page, log);
}

async function gzippedBytes(urls) {
  const sizeOf = async (url) => gzipSync(await (await fetch(url)).arrayBuffer()).length;
  return (await Promise.all(urls.map(sizeOf))).reduce((sum, size) => sum + size);
}

/** What only one bundler has. */
const EXTRAS = {
  esbuild: (t, { site }) =>
    t.test('draws from one classic script, with no splitting', () =>
      site.show(`<script src="/out/esbuild/one-file/main.js"></script>${MARKUP}`, assertAllDrawn),
    ),
  vite: (t, { site, project }) =>
    t.test('runs on the development server', async (t) => {
      const vite = await import(pathToFileURL(createRequire(`${project}/`).resolve('vite')));
      const options = { root: project, logLevel: 'warn', server: { host: '127.0.0.1', port: 0 } };
      const server = await (await vite.createServer(options)).listen();
      t.after(() => server.close());
      await site.visit(server.resolvedUrls.local[0], async (page, log) => {
        await assertRuns(page, log);
        assert.match(log.problems.shift(), /^Lit is in dev mode/);
      });
    }),
};

export async function checkApp(t, { project, site }, { bundler, type, server }) {
  const built = await run(project, 'node', `build-${bundler}.js`);
  assert.equal(built.stdout + built.stderr, '');
  const url = (name) => `/out/${bundler}/${name}/main.js`;
  const script = (name) => `<script type="${type}" defer src="${url(name)}"></script>`;

  await t.test('draws, takes properties and fires events', () =>
    site.show(`<div id="app"></div>${script('app')}`, assertRuns),
  );

  await t.test('renders on a server, and hydrates with no layout shift', async () => {
    const { stdout, stderr } = await run(project, 'node', `out/${bundler}/${server}`);
    assert.equal(stderr, '');
    await site.show(`${STYLESHEET}<div id="app">${stdout.trim()}</div>`, async (page, log) => {
      await assertNoShift(page, async () => {
        await page.addScriptTag({ type, url: url('app') });
        await assertStarts(page);
      });
      await assertResponds(page, log);
    });
  });

  for (const { name, html, maxBytes } of WEIGHED_PAGES) {
    await t.test(`takes at most ${maxBytes / 1000} kB gzipped for the ${name} page`, (t) =>
      site.show(script(name) + html, async (page, log) => {
        assertShare((await huesOf(page, 'body > *'))[0], 'white', 0, 0.9);
        const bytes = await gzippedBytes(log.scripts);
        t.diagnostic(`${bytes} bytes in ${log.scripts.length} files`);
        assert.ok(bytes <= maxBytes, `It took ${bytes} bytes.`);
      }),
    );
  }

  await EXTRAS[bundler]?.(t, { project, site });
}
