import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { build } from 'esbuild';
import { elementsOf } from '../../scripts/manifest/elements.js';

const readJson = (path) => JSON.parse(readFileSync(path, 'utf8'));
const packageJson = readJson('package.json');
const pinned = readJson('test/fixtures/pinned-emblems.json');
const modules = Object.entries(packageJson.exports)
  .filter(([, target]) => target.default?.endsWith('.js'))
  .map(([path, { types }]) => ({
    name: path.replace('.', 'onedraw'),
    registers: types.endsWith('/register.d.ts'),
  }));

async function bundled(contents) {
  const options = { bundle: true, format: 'esm', write: false, logLevel: 'error' };
  const { outputFiles } = await build({ stdin: { contents, resolveDir: '.' }, ...options });
  return outputFiles[0].text;
}

test('onedraw/classes registers nothing', async () => {
  const { ClubEmblem } = await import('onedraw/classes');
  assert.equal(typeof ClubEmblem, 'function');
  assert.equal(customElements.get('club-emblem'), undefined);
});

test('every entry point imports on a server', async () => {
  for (const { name } of modules) assert.ok(Object.keys(await import(name)).length > 0, name);
  assert.ok(customElements.get('club-emblem'));
});

test("a user's bundler keeps the registrations, and only those asked for", async () => {
  const tagsAfter = async (contents) =>
    [...(await bundled(contents)).matchAll(/^define\d*\("([\w-]+)"/gm)]
      .map(([, tag]) => tag)
      .sort();
  const tags = elementsOf(readJson(packageJson.customElements)).map(({ tagName }) => tagName);
  assert.deepEqual(await tagsAfter("import 'onedraw'"), tags.sort());
  assert.deepEqual(await tagsAfter("import 'onedraw/tile-map'"), ['tile-map']);
  assert.deepEqual(await tagsAfter("export { TileMap } from 'onedraw/classes'"), []);
  for (const { name } of modules.filter(({ registers }) => registers)) {
    assert.notEqual(await bundled(`import '${name}'`), '', `${name} is missing from sideEffects`);
  }
});

test('the page controls are harmless on a server', async () => {
  const { configure, flush, stats } = await import('onedraw');
  configure({ maxFps: 30 });
  flush();
  assert.equal(stats().draws, 0);
});

test('onedraw/emblem-design gives the same designs with no DOM', async () => {
  const { fromSeed, parse, toSvg } = await import('onedraw/emblem-design');
  for (const { seed, kept, result } of pinned.seeds) assert.deepEqual(fromSeed(seed, kept), result);
  for (const { code, result } of pinned.codes) assert.deepEqual(parse(code), result);
  assert.match(toSvg({ primaryColor: 'hsl(0 100% 50%)' }), /^<svg xmlns=.*"#ff0000".*<\/svg>$/);
});
