import assert from 'node:assert/strict';
import { existsSync, readFileSync } from 'node:fs';
import { test } from 'node:test';
import { build } from 'esbuild';

const { exports } = JSON.parse(readFileSync('package.json', 'utf8'));
const pinned = JSON.parse(readFileSync('test/fixtures/pinned-emblems.json', 'utf8'));

test('onedraw/classes registers nothing', async () => {
  const { ClubEmblem } = await import('onedraw/classes');
  assert.equal(typeof ClubEmblem, 'function');
  assert.equal(customElements.get('club-emblem'), undefined);
});

test('every entry point imports on a server', async () => {
  for (const [path, target] of Object.entries(exports)) {
    if (!target.types) continue;
    assert.ok(
      existsSync(target.types.replace('dist/types/', '').replace('.d.ts', '.ts')),
      target.types,
    );
    assert.ok(Object.keys(await import(path.replace('.', 'onedraw'))).length > 0, path);
  }
  assert.ok(customElements.get('club-emblem'));
});

test("a user's bundler keeps the registrations, and only those asked for", async () => {
  const tagsAfter = async (contents) => {
    const options = { bundle: true, format: 'esm', write: false, logLevel: 'error' };
    const { outputFiles } = await build({ stdin: { contents, resolveDir: '.' }, ...options });
    return [...outputFiles[0].text.matchAll(/^define\d*\("([\w-]+)"/gm)]
      .map(([, tag]) => tag)
      .sort();
  };
  assert.deepEqual(await tagsAfter("import 'onedraw'"), [
    'club-emblem',
    'coin-field',
    'emblem-editor',
    'skinned-avatar',
    'tile-map',
  ]);
  assert.deepEqual(await tagsAfter("import 'onedraw/tile-map'"), ['tile-map']);
  assert.deepEqual(await tagsAfter("export { TileMap } from 'onedraw/classes'"), []);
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
