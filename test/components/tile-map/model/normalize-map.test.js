import { expect } from 'chai';
import { FLIP } from '../../../../components/tile-map/model/map-model.ts';
import {
  normalizeMap,
  normalizeObject,
} from '../../../../components/tile-map/model/normalize-map.ts';

const build = (more) => normalizeMap({ width: 2, height: 1, tileWidth: 8, tileHeight: 4, ...more });

function deepFreeze(value) {
  if (typeof value === 'object') Object.values(Object.freeze(value)).forEach(deepFreeze);
  return value;
}

describe('maps built in code', () => {
  it('fills in defaults, leaves its input alone and is idempotent', () => {
    const map = build(
      deepFreeze({
        tilesets: [{ image: 'a.png' }, { firstGid: 9, tiles: [{ id: 0, image: 'b.png' }] }],
        layers: [
          { data: [1, 2 | FLIP.HORIZONTAL] },
          { layers: [{ objects: [{}, { id: 4 }] }, { image: 'c.png' }, { type: 'tiles' }] },
        ],
      }),
    );
    expect(map).to.include({ orientation: 'orthogonal', renderOrder: 'right-down' });
    expect(map.tilesets[0]).to.deep.include({
      firstGid: 1,
      tileHeight: 4,
      image: { source: 'a.png' },
    });
    expect(map.layers[0].data).to.eql(Uint32Array.of(1, 0x80000002));
    const [things, picture, empty] = map.layers[1].layers;
    expect(things.objects.map(({ id }) => id)).to.eql([5, 4]);
    expect(picture).to.include({ type: 'image', scaleX: 1, opacity: 1, parallaxY: 1 });
    expect(empty.data).to.eql(new Uint32Array(2));
    expect(normalizeMap(map)).to.eql(map);
  });

  it('uses a Uint32Array and images as they are', () => {
    const data = new Uint32Array(2);
    expect(build({ layers: [{ data }] }).layers[0].data).to.equal(data);
    for (const image of [new Blob([]), new OffscreenCanvas(1, 1), new Image()])
      expect(build({ tilesets: [{ image }] }).tilesets[0].image.source).to.equal(image);
  });

  it("infers an object's shape", () => {
    const shapeOf = (more) => normalizeObject({ id: 1, ...more }).shape;
    const shapes = [{}, { gid: 1 }, { points: [] }, { text: '' }].map(shapeOf);
    expect(shapes).to.eql(['rectangle', 'tile', 'polygon', 'text']);
    expect(() => shapeOf({ shape: 'point', gid: 1 })).to.throw('must be "tile"');
    expect(() => shapeOf({ x: NaN })).to.throw('object.x must be a finite number');
  });

  it('names the field that is wrong', () => {
    for (const [more, words] of [
      [{ width: undefined }, 'map.width must be a finite number, but is missing'],
      [{ tileWidth: 0 }, 'map.tileWidth must be at least 1'],
      [{ backgroundColor: 'red' }, 'map.backgroundColor'],
      [{ properties: { when: new Date() } }, 'map.properties.when'],
      [{ tilesets: [{ image: 3 }] }, 'map.tilesets[0].image'],
      [{ tilesets: [{}, {}] }, 'map.tilesets[1].firstGid'],
      [{ tilesets: [{}, { firstGid: 1 }] }, 'firstGid 1'],
      [{ layers: [{}] }, 'map.layers[0] must have'],
      [{ layers: [{ data: [1] }] }, 'map.layers[0].data has 1 cells'],
      [{ layers: [{ data: [1, '2'] }] }, 'map.layers[0].data[1]'],
      [{ layers: [{ data: [1, 2], opacity: 2 }] }, 'map.layers[0].opacity'],
      [{ layers: [{ objects: [{ id: 1 }, { id: 1 }] }] }, 'objects[1].id must be unique'],
    ]) {
      expect(() => build(more))
        .to.throw(words)
        .with.property('code', 'invalid-map');
    }
  });

  it('refuses what is past the limits', () => {
    const group = { layers: [] };
    group.layers.push(group);
    const properties = {};
    properties.self = properties;
    const empty = (width, height) => ({ type: 'tiles', width, height });
    for (const more of [
      { width: 8193 },
      { layers: [empty(8192, 1), empty(1, 8192), empty(1, 1)] },
      { layers: Array(257).fill({ objects: [] }) },
      { layers: [{ objects: Array(500_001) }] },
      { layers: [group] },
      { properties },
      { tilesets: [{ tiles: [{ id: 2 ** 20 }] }] },
    ]) {
      expect(() => build(more))
        .to.throw('the limit is')
        .with.property('code', 'too-large');
    }
  });
});
