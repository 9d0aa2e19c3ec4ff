import { expect } from 'chai';
import fc from 'fast-check';
import { OnedrawError } from '../../../../components/base/onedraw-error.ts';
import pinned from '../../../fixtures/tile-map/pinned-export.json';
import * as files from './map-files.js';

const { base64, check, deflate, expectRefusal, GRID, jsonMap, read, writeBoth, zstdFrame } = files;
const PAGE = '<!DOCTYPE html><html><body>Not found<br></body></html>';

const tiles = (more) => ({ type: 'tilelayer', name: 'Ground', ...more });
const packed = (compression, bytes) =>
  jsonMap([tiles({ encoding: 'base64', compression, data: base64(bytes) })]);

describe('maps that are refused', () => {
  it('says what a file is, if it is not a map', async () => {
    for (const [file, words] of [
      [PAGE, 'an HTML page'],
      ['', 'empty'],
      ['<tileset name="a"/>', 'is a Tiled tileset'],
      [{ image: 'a.png', tilewidth: 8 }, 'is a Tiled tileset'],
      [files.ldtkLevel([]), 'is an LDtk level'],
      ['<svg/>', 'is not a Tiled map'],
      ['PK', 'is not a Tiled map'],
      ['<map><layer>', 'cut short'],
      ['{"layers": [', 'cut short'],
      ['<!DOCTYPE map [<!ENTITY a "b">]><map/>', 'entities'],
      [jsonMap([], { orientation: 'oblique' }), 'oblique'],
    ])
      await expectRefusal(read(file), 'invalid-map', words);
  });

  it('names a tileset that is missing or is a web page', async () => {
    const map = jsonMap([], { tilesets: [{ firstgid: 1, source: 'sets/a.tsx' }] });
    await expectRefusal(read(map), 'invalid-map', '"sets/a.tsx"', '404');
    await expectRefusal(read(map, { 'sets/a.tsx': PAGE }), 'invalid-map', '"sets/a.tsx"', 'HTML');
  });

  it('names a layer with too few or too many cells, in every encoding', async () => {
    for (const encoding of files.ENCODINGS) {
      for (const [gids, words] of [
        [[1, 2, 3], '3 of 4 cells'],
        [[1, 2, 3, 4, 5], 'more than the 4 cells'],
      ]) {
        for (const file of Object.values(
          await writeBoth({ grid: GRID, cells: [{ gids }] }, encoding),
        ))
          await expectRefusal(read(file), 'invalid-map', 'layer "Ground"', words);
      }
    }
  });

  it('refuses cells that are not gids', async () => {
    for (const data of ['1,2,x,4', '1,2,3,4294967296', [1, 2, 3, 0.5], [1, 2, 3, null]])
      await expectRefusal(read(jsonMap([tiles({ data })])), 'invalid-map', 'layer "Ground"');
  });

  it('stops inflating once past the declared size', async () => {
    // Each is damaged at its end, which would be the error if the reader got that far.
    for (const [compression, format] of [
      ['zlib', 'deflate'],
      ['gzip', 'gzip'],
    ]) {
      const bomb = (await deflate(new Uint8Array(2 ** 26), format)).fill(255, -100);
      await expectRefusal(read(packed(compression, bomb)), 'invalid-map', 'more than the 4 cells');
    }
    const bomb = zstdFrame(Array(50_000).fill(2 ** 17), 0xff);
    await expectRefusal(read(packed('zstd', bomb)), 'invalid-map', 'more than the 4 cells');
  });

  it('refuses zstd that declares another size, or has a second frame', async () => {
    const huge = [0x28, 0xb5, 0x2f, 0xfd, 0xa0, 0, 0, 0, 0x70, 1, 0, 0];
    await expectRefusal(read(packed('zstd', huge)), 'invalid-map', '1879048192 bytes');
    const two = [...zstdFrame([16]), ...zstdFrame([0], 0xa0)];
    await expectRefusal(read(packed('zstd', two)), 'invalid-map', 'one whole frame');
  });

  it('measures every layer before it decodes any', async () => {
    const chunk = (x) => ({ x, y: 0, width: 1, height: 1, data: [1] });
    const apart = jsonMap([tiles({ chunks: [chunk(-1e9), chunk(1e9)] })], { infinite: true });
    await expectRefusal(read(apart), 'too-large', 'chunks of layer "Ground"', '8192');
    const big = tiles({ width: 8192, height: 8192, data: 'damaged' });
    await expectRefusal(read(jsonMap([big, big, big])), 'too-large', '3 layers of 8192×8192');
    const piled = jsonMap([tiles({ chunks: Array(3).fill(big) })], { infinite: true });
    await expectRefusal(read(piled), 'too-large', 'chunks');
    const level = files.ldtkLevel([files.ldtkLayer({ __cWid: 1e6, __cHei: 1e6 })]);
    await expectRefusal(read(files.ldtkProject([level])), 'too-large', 'layer "Ground"');
  });

  it('refuses deep nesting', async () => {
    const groups = `${'<group>'.repeat(100)}${'</group>'.repeat(100)}`;
    await expectRefusal(read(files.tag('map', GRID, groups)), 'too-large', 'nesting');
    const value = JSON.parse(`${'{"a":'.repeat(100)}1${'}'.repeat(100)}`);
    const properties = [{ name: 'deep', type: 'class', value }];
    await expectRefusal(read(jsonMap([], { properties })), 'too-large', 'nesting');
  });
});

describe('damaged files', () => {
  const texts = [];
  const trees = [
    pinned,
    files.ldtkProject([
      files.ldtkLevel([
        files.ldtkLayer({ gridTiles: [files.ldtkTile(0, 0), files.ldtkTile(3, 3)] }),
        files.ldtkLayer({
          __type: 'IntGrid',
          __tilesetDefUid: null,
          intGridCsv: [0, 1, 5, 0, 0, 0],
        }),
        files.ldtkLayer({
          __type: 'Entities',
          entityInstances: [{ __identifier: 'A', px: [1, 2] }],
        }),
      ]),
    ]),
  ];

  before(async () => {
    texts.push(await files.harbour(), ...trees.map((tree) => JSON.stringify(tree)));
    const cells = [{ x: -2, y: 0, width: 2, height: 2, gids: [1, 2, 3, 4] }];
    for (const encoding of files.ENCODINGS)
      texts.push((await writeBoth({ grid: { ...GRID, infinite: true }, cells }, encoding)).tmx);
  });

  async function expectModelOrError(file) {
    try {
      await read(file, files.HARBOUR_FILES);
    } catch (error) {
      expect(error).to.be.instanceOf(OnedrawError);
      expect(error.code).to.be.oneOf(['invalid-map', 'too-large']);
      expect(error.message).to.include('"my.map"');
      expect(error.cause, error.message).not.to.be.instanceOf(TypeError);
      expect(error.cause, error.message).not.to.be.instanceOf(RangeError);
    }
  }

  const anywhere = fc.noBias(fc.nat(1e6));

  it('give a model or a clear error when text is cut or changed', () =>
    check(
      fc.asyncProperty(
        anywhere,
        anywhere,
        fc.constantFrom(0, 1, 1, 1, 4, Infinity),
        fc.constantFrom('', '9', '-', 'A', '99999999999', '.5', '"', '\0'),
        (which, where, removed, added) => {
          const text = texts[which % texts.length];
          const at = where % text.length;
          return expectModelOrError(text.slice(0, at) + added + text.slice(at + removed));
        },
      ),
      1000,
    ));

  it('give a model or a clear error when a field is replaced', () => {
    const places = (node) =>
      Object.entries(node).flatMap(([key, value]) => [
        [node, key],
        ...(value && typeof value === 'object' ? places(value) : []),
      ]);
    const junk = fc.constantFrom(null, -1, 0, 0.5, 1e12, '', 'x', true, [], [null], {}, [[1]]);
    return check(
      fc.asyncProperty(fc.constantFrom(...trees), anywhere, junk, (tree, where, value) => {
        const copy = structuredClone(tree);
        const all = places(copy);
        const [node, key] = all[where % all.length];
        node[key] = value;
        return expectModelOrError(copy);
      }),
      1500,
    );
  });
});
