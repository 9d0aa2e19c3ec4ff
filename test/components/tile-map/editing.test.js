import { expect } from 'chai';
import { stats } from '../../../components/tile-map/register.ts';
import { freshUrl, serve, tally } from '../../support/files.js';
import { glCalls, loseContext } from '../../support/gl-spy.js';
import { allDrawn, mountOne, record, rejection, times, until } from '../../support/page.js';
import { canvasOf, decode, difference, pixelAt } from '../../support/pixels.js';
import { cells, COLORS, drawn, plainMap, show, swatches } from './support.js';

const [RED, GREEN, BLUE] = COLORS.map((color) => [...color, 255]);
const colorAt = async (map, x, y) => pixelAt(await drawn(map), x, y);
const uploaded = async (map, change) =>
  (await glCalls(() => (change(), map.drawComplete))).uploadedBytes;

const tmx = (tileset = '<tileset firstgid="1" source="sets/tiles.tsx"/>', side = 64) =>
  `<map orientation="orthogonal" width="${side}" height="${side}" tilewidth="16" tileheight="16">${tileset}
    <layer name="Ground" width="${side}" height="${side}"><data encoding="csv">${times(side * side, () => 1)}</data></layer>
  </map>`;
const TSX =
  '<tileset name="t" tilewidth="16" tileheight="16"><image source="../art #1/50% off.png"/></tileset>';

/** Serves a map with its tileset and image in other folders. */
async function serveMap({ without } = {}) {
  const folder = freshUrl('');
  const files = {
    'level.tmx': new Blob([tmx()]),
    'sets/tiles.tsx': new Blob([TSX]),
    'art%20%231/50%25%20off.png': await swatches().convertToBlob(),
  };
  for (const [path, blob] of Object.entries(files))
    if (!path.endsWith(without)) await serve(folder + path, blob);
  return `${folder}level.tmx`;
}

describe('editing a map', () => {
  it("uploads only what changed, and leaves the caller's data alone", async () => {
    const data = cells(200, 200, () => 1);
    const map = show({ map: plainMap(200, 200, [{ name: 'Ground', data }]), view: '0 0 1' });
    await map.drawComplete;
    expect(await uploaded(map, () => map.setTile('Ground', 1, 0, 2 | 0x80000000))).to.equal(4);
    expect(
      await uploaded(map, () =>
        map.setTiles(0, { x: 2, y: 1, width: 3, height: 2 }, [1, 2, 3, 3, 0, 1]),
      ),
    ).to.equal(24);
    expect(await uploaded(map, () => (map.view = '1 0 1'))).to.equal(0);
    map.view = '0 0 1';
    const picture = await drawn(map);
    expect(
      [
        [24, 8],
        [72, 24],
        [40, 40],
        [56, 40],
      ].map((at) => pixelAt(picture, ...at)),
    ).to.eql([GREEN, BLUE, BLUE, [0, 0, 0, 0]]);
    expect([map.getTile(' ground', 1, 0), map.getTile(0, -1, 0), data[1]]).to.eql([
      0x80000002, 0, 1,
    ]);
  });

  it('keeps thousands of edits, made before the first draw or after, through context loss', async () => {
    const map = show({ map: plainMap(100, 100, [{ data: cells(100, 100, () => 0) }]) }, 100, 100);
    const paint = (gid, from) =>
      times(5000, (at) => map.setTile(0, at % 100, from + Math.floor(at / 100), gid));
    paint(2, 0);
    await map.drawComplete;
    paint(3, 50);
    const before = await drawn(map);
    expect([pixelAt(before, 99, 49), pixelAt(before, 0, 50), pixelAt(before, 99, 99)]).to.eql([
      GREEN,
      BLUE,
      BLUE,
    ]);
    await (
      await loseContext()
    )();
    expect(difference(await decode(await map.toBlob()), before).worst).to.equal(0);
  });

  it('shares a download and textures with a minimap, which edits leave alone', async () => {
    await until(() => !stats().batches.tiles?.gpuBytes);
    const src = await serveMap();
    const main = show({ src, view: '0 0 1' });
    await main.drawComplete;
    const alone = stats().batches.tiles.gpuBytes;
    const mini = show({ src }, 64, 64);
    expect((await glCalls(() => mini.drawComplete)).uploadedBytes).to.be.below(1200);
    expect(stats().batches.tiles.gpuBytes - alone).to.be.below(1200);
    expect((await tally(src)).requests).to.equal(1);

    expect(await uploaded(main, () => main.setTile(0, 0, 0, 2))).to.equal(4);
    mini.setLayer(0, { opacity: 1 });
    expect([
      await colorAt(main, 8, 8),
      await colorAt(main, 24, 8),
      await colorAt(mini, 0, 0),
    ]).to.eql([GREEN, RED, RED]);
    expect([mini.getTile(0, 0, 0), await colorAt(show({ src }), 0, 0)]).to.eql([1, RED]);
  });

  it('grows an infinite layer, and refuses cells outside a finite one', async () => {
    const map = show({
      map: plainMap(2, 1, [{ data: [1, 1] }], { infinite: true }),
      view: '-112 -64 1',
    });
    await map.drawComplete;
    map.setTile(0, -7, -4, 3);
    expect([await colorAt(map, 8, 8), await colorAt(map, 120, 72)]).to.eql([BLUE, RED]);
    expect(map.bounds).to.eql({ x: -256, y: -256, width: 512, height: 512 });
    expect(() => map.setTile(0, 900_000, 0, 1)).to.throw('past the limits');

    const finite = show({
      map: plainMap(2, 1, [
        { name: 'a', data: [1, 1] },
        { name: 'b', objects: [] },
      ]),
    });
    expect(() => finite.setTile(0, 2, 0, 1)).to.throw('2 × 1');
    expect(() => finite.setTile(0, 0.5, 0, 1)).to.throw('whole number');
    expect(() => finite.setTile(0, 0, 0, 'wall')).to.throw('tile "wall"');
    expect(() => finite.setTile('c', 0, 0, 1)).to.throw('Use one of 0 "a"');
    expect(() => finite.getTile('b', 0, 0)).to.throw('an object layer, not a tile layer');
    expect(() => show({}).getTile(0, 0, 0)).to.throw('no map yet');
  });

  it('hides a layer, and moves a player between layers', async () => {
    const layers = [
      { name: 'Under', objects: [] },
      { name: 'Bridge', data: [2, 2] },
      { name: 'Over', offsetX: 4, objects: [] },
    ];
    const map = show({ map: plainMap(2, 1, layers) }, 32, 16);
    const { id } = map.addObject('Under', {
      name: 'player',
      gid: 3,
      x: 0,
      y: 16,
      properties: { lives: 3 },
    });
    expect(await colorAt(map, 2, 8)).to.eql(GREEN);
    map.setLayer('Bridge', { visible: false });
    expect([await colorAt(map, 2, 8), map.layers[1].visible]).to.eql([BLUE, false]);
    map.setLayer('Bridge', { visible: true });
    map.updateObject(id, { layer: 'Over' });
    expect([await colorAt(map, 2, 8), await colorAt(map, 18, 8)]).to.eql([BLUE, GREEN]);
    expect(map.objects).to.have.length(1);
    expect(map.objects[0]).to.deep.include({
      id,
      x: 0,
      layer: 2,
      shape: 'tile',
      properties: { lives: 3 },
    });
    expect(() => map.updateObject(id, { x: NaN })).to.throw('x');
    expect([map.removeObject(id), map.removeObject(id), await colorAt(map, 2, 8)]).to.eql([
      true,
      false,
      GREEN,
    ]);
  });

  it('uploads one object when one of many moves', async () => {
    const objects = times(2000, (at) => ({ id: at + 1, gid: 1, x: at, y: at }));
    const map = show({ map: plainMap(2, 1, [{ objects }]) });
    await map.drawComplete;
    expect(await uploaded(map, () => map.updateObject(900, { x: 5 }))).to.be.within(1, 500);
  });

  it('gives objects in world pixels on an isometric map', async () => {
    const layers = [{ objects: [{ id: 1, x: 16, y: 0, points: [{ x: 0, y: 16 }] }] }];
    const map = show({ map: plainMap(4, 4, layers, { orientation: 'isometric', tileWidth: 32 }) });
    expect(map.objects[0]).to.deep.include({ x: 80, y: 8, points: [{ x: -16, y: 8 }] });
    map.updateObject(1, { x: 64, y: 32 });
    expect(map.map.layers[0].objects[0]).to.deep.include({
      x: 32,
      y: 32,
      points: [{ x: 0, y: 16 }],
    });
  });

  it('gives a copy of its map that another element can show, and later edits spare', async () => {
    const map = show({ src: await serveMap(), view: '0 0 1' });
    await map.drawComplete;
    map.setTile(0, 0, 0, 2);
    const copy = show({ map: map.map, view: '0 0 1' });
    map.setTile(0, 1, 0, 3);
    map.layers[0].properties.changed = true;
    expect([await colorAt(copy, 8, 8), await colorAt(copy, 24, 8)]).to.eql([GREEN, RED]);
    expect(copy.layers[0].properties).to.eql({});
  });

  it('keeps its edits when a framework sets the same things again', async () => {
    const files = {
      'sets/tiles.tsx': new Blob([TSX]),
      'art #1/50% off.png': await swatches().convertToBlob(),
    };
    const map = show({
      src: new Blob([tmx()]),
      resolveFile: (path) => files[path],
      level: 0,
      view: '0 0 1',
    });
    await map.drawComplete;
    map.setTile(0, 0, 0, 2);
    Object.assign(map, { src: map.src, resolveFile: (path) => files[path], level: '0' });
    expect(await colorAt(map, 8, 8)).to.eql(GREEN);
    map.src = new Blob([tmx()]);
    expect(() => map.setTile(0, 0, 0, 2)).to.throw('no map yet');
  });

  it('exports its edits, and opens the export', async () => {
    const src = await serveMap();
    const map = show({ src });
    await map.drawComplete;
    map.setTiles(0, { x: 3, y: 3, width: 20, height: 9 }, 0x40000003);
    const copy = show({
      src: await serve(src.replace('level.tmx', 'export.tmj'), new Blob([await map.toTiledJson()])),
    });
    expect(difference(await drawn(copy), await drawn(map)).worst).to.equal(0);
    expect(copy.getTile(0, 3, 3)).to.equal(0x40000003);
  });
});

describe('loading a map', () => {
  for (const [without, name] of [
    ['.tsx', 'tiles.tsx'],
    ['.png', '50% off.png'],
    ['.tmx', 'level.tmx'],
  ]) {
    it(`fails naming a missing ${name}, shows the fallback, and harms no other`, async () => {
      const sources = [await serveMap({ without }), await serveMap()];
      const [map, other] = sources.map((src) => show({ src }));
      map.innerHTML = '<i slot="fallback">no map</i>';
      const errors = record(map, 'error');
      const [error] = await Promise.all([rejection(map.drawComplete), other.drawComplete]);
      expect(error.message).to.include(name).and.include('404');
      map.view = '0 0 2';
      expect(await rejection(map.drawComplete)).to.equal(error);
      expect(errors.map(({ fatal }) => fatal)).to.eql([true]);
      expect([canvasOf(map), map.firstElementChild.checkVisibility()]).to.eql([null, true]);
      map.src = other.src;
      expect(await colorAt(map, 8, 8)).to.eql(RED);
    });
  }

  it('fetches nothing for a Blob, except through resolveFile', async () => {
    const map = show({ src: new File([tmx()], 'dropped.tmx') });
    expect((await rejection(map.drawComplete)).message).to.include('set resolveFile');
    const image = await serve(freshUrl('signed'), await swatches().convertToBlob());
    const asked = [];
    map.resolveFile = async (path, { signal }) => {
      asked.push([path, signal.aborted]);
      return path.endsWith('.tsx') ? new Response(TSX) : image;
    };
    expect(await colorAt(map, 8, 8)).to.eql(RED);
    expect(asked).to.eql([
      ['sets/tiles.tsx', false],
      ['art #1/50% off.png', false],
    ]);
  });

  it('shows the last of src and map to be set, and keeps its map when given a bad one', async () => {
    const src = await serveMap();
    const green = plainMap(1, 1, [{ data: [2] }]);
    const [first, second] = [show({ src, map: green }), show({ src, map: green })];
    second.src = src;
    await allDrawn([first, second]);
    const errors = record(first, 'error');
    first.map = { ...green, layers: [{ data: [1, 2, 3] }] };
    expect([await colorAt(first, 8, 8), await colorAt(second, 8, 8)]).to.eql([GREEN, RED]);
    expect(errors.map(({ code, fatal }) => [code, fatal])).to.eql([['invalid-map', false]]);
  });

  it('fires no load, and draws nothing, until it has a map', async () => {
    const map = mountOne('<tile-map></tile-map>');
    const loads = record(map, 'load');
    await map.drawComplete;
    expect([loads.length, canvasOf(map), map.layers, map.cellAt(0, 0)]).to.eql([0, null, [], null]);
    map.src = await serveMap();
    await map.drawComplete;
    expect(loads).to.have.length(1);
  });
});
