import { expect } from 'chai';
import fc from 'fast-check';
import { toTiledJson } from '../../../../components/tile-map/formats/tiled/write-json.ts';
import {
  normalizeMap,
  normalizeObject,
} from '../../../../components/tile-map/model/normalize-map.ts';
import pinned from '../../../fixtures/tile-map/pinned-export.json';
import { anyMap, check, harbour, HARBOUR_FILES, read, writeBoth } from './map-files.js';

const open = async (file) => (await read(file, HARBOUR_FILES)).map;
const build = (more) => normalizeMap({ width: 1, height: 1, tileWidth: 8, tileHeight: 8, ...more });

describe('exporting Tiled JSON', () => {
  it('reads back to an equal model', () =>
    check(
      fc.asyncProperty(anyMap, async (saved) => {
        const map = await open((await writeBoth(saved, 'csv')).tmx);
        const json = toTiledJson(map);
        expect(JSON.parse(JSON.stringify(json))).to.eql(json);
        expect(await open(json)).to.eql(map);
      }),
      100,
    ));

  // People keep exports, so this fixture is never regenerated.
  it('still opens the whole of an export from the first release', async () => {
    const { map, warnings } = await read(pinned, HARBOUR_FILES);
    expect(warnings).to.eql([]);
    expect(map).to.eql(await open(await harbour()));
  });

  it("keeps what was saved but isn't drawn", async () => {
    const json = toTiledJson(await open(await harbour()));
    expect(json).to.deep.include({
      nextobjectid: 20,
      nextlayerid: 6,
      editorsettings: { chunksize: { width: 32, height: 32 } },
    });
    expect(json.properties).to.deep.include({ name: 'depth', type: 'float', value: 3 });
    expect(json.properties[0].propertytype).to.equal('Tide');
    expect(json.tilesets[0].wangsets[0].wangtiles[0].wangid).to.eql([0, 1, 0, 1, 0, 1, 0, 1]);
    expect(json.tilesets[1]).to.eql({ firstgid: 5, source: 'sets/props.tsx' });
    expect(json.layers[1].layers[0]).to.include({ id: 3, locked: true });
    const { objects } = json.layers[2];
    expect(objects[3].text).to.eql({ bold: true, color: '#ff0000', text: 'Quay & pier' });
    const properties = [{ name: 'lit', type: 'bool', value: true }];
    expect(objects[0]).to.eql({ id: 1, x: 8, y: 16, template: 'parts/buoy.tx', properties });
  });

  it('keeps the reference to a template that is missing', async () => {
    const { map } = await read(await harbour(), { ...HARBOUR_FILES, 'parts/buoy.tx': '' });
    expect(await open(toTiledJson(map))).to.eql(await open(await harbour()));
  });

  it('writes edits', async () => {
    const map = await open(await harbour());
    const { objects } = map.layers[2];
    Object.assign(map.properties, {
      depth: 4,
      fog: '#11223344',
      keeper: 30,
      added: [0.5, { a: 1 }],
    });
    Object.assign(objects[0], { width: 9, visible: false });
    objects.push(normalizeObject({ id: 30, gid: 2 }));
    const json = toTiledJson(map);
    expect(json.nextobjectid).to.equal(31);
    const types = json.properties.map(({ type }) => type);
    expect(types).to.eql(['class', 'list', 'float', 'color', 'object', 'string', 'list']);
    expect(json.layers[2].objects[0]).to.include({ width: 9, height: 12, visible: false });
    expect(json.layers[2].objects[0]).to.have.property('template');
    const again = await open(json);
    expect(again.properties).to.eql(map.properties);
    expect(again.layers[2].objects.at(-1)).to.eql(objects.at(-1));
  });

  it("detaches an instance that has dropped one of its template's properties", async () => {
    const map = await open(await harbour());
    const [buoy] = map.layers[2].objects;
    delete buoy.properties.sound;
    const [again] = (await open(toTiledJson(map))).layers[2].objects;
    expect({ ...again, tiled: null }).to.eql({ ...buoy, tiled: null });
  });

  it("refuses what Tiled JSON can't hold", () => {
    for (const [more, words] of [
      [{ layers: [{ loose: [{ gid: 1, x: 1, y: 1 }] }] }, 'off-grid'],
      [{ layers: [{ data: [0], gridSize: 4 }] }, 'grid size'],
      [{ layers: [{ data: [0], values: [1] }] }, 'IntGrid'],
      [{ layers: [{ objects: [{ shape: 'entity' }] }] }, 'entity'],
      [{ layers: [{ image: 'a.png', scaleX: 2 }] }, 'scale'],
      [{ tilesets: [{ image: new Blob([]) }] }, 'no path'],
      [{ properties: { nothing: null } }, '"nothing"'],
    ]) {
      expect(() => toTiledJson(build(more)))
        .to.throw(words)
        .with.property('code', 'cannot-export');
    }
  });
});
