import { expect } from 'chai';
import fc from 'fast-check';
import {
  check,
  expectRefusal,
  ldtkLayer as layer,
  ldtkLevel as level,
  ldtkProject as project,
  ldtkTile as tile,
  read,
} from './map-files.js';

const readLayers = (layers, tileset) => read(project([level(layers)], {}, tileset));

describe('reading LDtk projects', () => {
  it('stacks the same tiles on every pixel as the file does', () => {
    const along = fc.constantFrom(-8, -4, 0, 0, 8, 8, 11, 16, 24);
    const anyTile = fc.record({
      px: fc.tuple(along, along),
      src: fc.constantFrom([0, 0], [8, 0], [0, 8], [8, 8]),
      f: fc.nat(3),
      a: fc.constantFrom(1, 1, 1, 0.5),
    });
    const stackAt = (tiles, x, y) =>
      tiles.filter((each) => x >= each.x && x < each.x + 8 && y >= each.y && y < each.y + 8);
    return check(
      fc.asyncProperty(fc.array(anyTile, { maxLength: 20, size: 'max' }), async (gridTiles) => {
        const [{ data, loose = [] }] = (await readLayers([layer({ gridTiles })])).map.layers;
        const listed = gridTiles.map(({ px: [x, y], src, f, a }) => {
          const gid = 1 + src[0] / 8 + src[1] / 4 + (f & 1) * 2 ** 31 + (f >> 1) * 2 ** 30;
          return { gid, x, y, opacity: a };
        });
        const drawn = [...data]
          .map((gid, at) => ({ gid, x: (at % 3) * 8, y: Math.floor(at / 3) * 8, opacity: 1 }))
          .filter(({ gid }) => gid)
          .concat(loose);
        for (let y = -8; y < 32; y += 4)
          for (let x = -8; x < 32; x += 4)
            expect(stackAt(drawn, x, y)).to.eql(stackAt(listed, x, y));
      }),
    );
  });

  it('numbers tiles by whole cells, and crops the others', async () => {
    const gridTiles = [tile(0, 0, { src: [0, 8] }), tile(8, 0, { src: [16, 0] })];
    const customData = [{ tileId: 3, data: 'solid' }];
    const { map } = await readLayers([layer({ gridTiles })], { customData });
    expect([...map.layers[0].data]).to.eql([3, 5, 0, 0, 0, 0]);
    expect(map.layers[0]).not.to.have.property('loose');
    expect(map.tilesets[0].tiles[0]).to.deep.include({ id: 2, properties: { data: 'solid' } });
    expect(map.tilesets[1].firstGid).to.equal(5);
    expect(map.tilesets[1].tiles[0]).to.deep.include({
      image: { source: 'art/rock.png' },
      crop: { x: 16, y: 0, width: 8, height: 8 },
    });
  });

  it('allows for padding and spacing', async () => {
    const layers = [layer({ gridTiles: [tile(0, 0, { src: [11, 11] })] })];
    const { map } = await readLayers(layers, { padding: 1, spacing: 2, pxWid: 20, pxHei: 20 });
    expect(map.tilesets[0]).to.include({ margin: 1, spacing: 2 });
    expect(map.layers[0].data[0]).to.equal(4);
  });

  it('draws an IntGrid with no tileset in its colours', async () => {
    const intGridCsv = [0, 1, 5, 9, 0, 0];
    const { map } = await readLayers([
      layer({ __type: 'IntGrid', __tilesetDefUid: null, intGridCsv }),
    ]);
    const [{ firstGid, image }] = map.tilesets;
    expect([...map.layers[0].values]).to.eql(intGridCsv);
    expect([...map.layers[0].data]).to.eql([0, firstGid, firstGid + 1, 0, 0, 0]);
    expect([...image.source.getContext('2d').getImageData(8, 0, 1, 1).data]).to.eql([
      0, 0, 255, 255,
    ]);
  });

  it('gives the background, layers and entities, back to front', async () => {
    const door = {
      __identifier: 'Door',
      iid: 'd',
      px: [12, 16],
      __pivot: [0.5, 1],
      width: 8,
      height: 12,
    };
    const fieldInstances = [{ __identifier: 'path', __value: [{ cx: 1, cy: 2 }, null] }];
    const layers = [
      layer({ __type: 'Entities', entityInstances: [{ ...door, fieldInstances }] }),
      layer({ __gridSize: 4, __cWid: 6, __cHei: 4, __pxTotalOffsetX: 3, gridTiles: [tile(4, 4)] }),
      layer({ __opacity: 0.5, visible: false }),
    ];
    const __bgPos = { cropRect: [1, 2, 3, 4], scale: [2, 3], topLeftPx: [5, 6] };
    const { map } = await read(project([level(layers, { bgRelPath: 'sky.png', __bgPos })]));
    expect(map).to.include({ width: 3, height: 2, tileWidth: 8, backgroundColor: '#40465b' });
    const [sky, back, fine, things] = map.layers;
    expect(sky).to.deep.include({
      scaleY: 3,
      offsetX: 5,
      crop: { x: 1, y: 2, width: 3, height: 4 },
    });
    expect(back).to.include({ opacity: 0.5, visible: false }).and.not.to.have.property('gridSize');
    expect(fine).to.include({ gridSize: 4, offsetX: 3 });
    expect(fine.loose).to.eql([{ gid: 1, x: 4, y: 4, opacity: 1 }]);
    expect(things.objects[0]).to.include({ shape: 'entity', class: 'Door', iid: 'd', x: 8, y: 4 });
    expect(things.objects[0].properties).to.eql({ path: [{ cx: 1, cy: 2 }, null] });
  });

  it('finds a level in any world, and fetches only that one', async () => {
    const outside = (identifier, iid) =>
      level(null, { identifier, iid, worldX: -1, externalRelPath: `w/${identifier}.ldtkl` });
    const worlds = [
      { worldLayout: 'Free', levels: [level([], { worldX: 64, worldY: -8 })] },
      { worldLayout: 'LinearHorizontal', levels: [outside('Hill', 'b-2'), outside('Peak', 'c-3')] },
    ];
    const file = project([], { worlds });
    expect((await read(file)).map.level).to.equal(0);
    for (const wanted of ['pEAK', 'c-3', '2']) {
      const { map, fetched } = await read(file, { 'w/Peak.ldtkl': level([layer()]) }, wanted);
      expect([map.level, map.layers.length, fetched]).to.eql([2, 1, ['w/Peak.ldtkl']]);
      expect(map.levels.map(({ x }) => x)).to.eql([64, 0, 24]);
    }
    await expectRefusal(read(file, {}, '3'), 'invalid-map', '"Cave", "Hill", "Peak"');
    await expectRefusal(read(file, {}, 'Hill'), 'invalid-map', 'w/Hill.ldtkl');
  });

  it("warns of a tileset that can't be loaded only if tiles use it", async () => {
    for (const relPath of ['rock.aseprite', null]) {
      expect((await readLayers([layer()], { relPath })).warnings).to.eql([]);
      const used = layer({ gridTiles: [tile(0, 0)] });
      const { map, warnings } = await readLayers([used, used], { relPath });
      expect(map.tilesets).to.eql([]);
      expect(warnings.map(({ code }) => code)).to.eql(['unsupported-feature']);
    }
  });
});
