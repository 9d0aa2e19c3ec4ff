import { expect } from 'chai';
import fc from 'fast-check';
import { resolvePath } from '../../../../components/tile-map/formats/resolve-path.ts';
import {
  anyMap,
  check,
  ENCODINGS,
  GRID,
  harbour,
  HARBOUR_FILES,
  jsonMap,
  read,
  tag,
  writeBoth,
} from './map-files.js';

const objectLayer = (...objects) => ({ type: 'objectgroup', objects });

describe('reading Tiled maps', () => {
  it('gives one model for every encoding, in TMX and in JSON', () =>
    check(
      fc.asyncProperty(anyMap, async (saved) => {
        const models = [];
        for (const encoding of ENCODINGS) {
          for (const file of Object.values(await writeBoth(saved, encoding)))
            models.push((await read(file)).map);
        }
        for (const model of models) expect(model).to.eql(models[0]);

        const [{ x, y, width, data }] = models[0].layers;
        if (!saved.grid.infinite) return void expect([...data]).to.eql(saved.cells[0].gids);
        const top = saved.cells.at(-1);
        const at = (cell) =>
          (top.y - y + Math.floor(cell / top.width)) * width + top.x - x + (cell % top.width);
        expect(top.gids.map((_, cell) => data[at(cell)])).to.eql(top.gids);
      }),
      25,
    ));

  it('reads maps, tilesets and layers', async () => {
    const { map, warnings, fetched } = await read(await harbour(), HARBOUR_FILES);
    expect(warnings).to.eql([]);
    expect(fetched).to.have.members(Object.keys(HARBOUR_FILES));
    expect(map).to.include({ class: 'Harbour', backgroundColor: '#10203080', parallaxOriginX: 4 });

    const [quay, props] = map.tilesets;
    expect(quay).to.include({ margin: 1, spacing: 2, offsetY: -2, objectAlignment: 'center' });
    expect(quay.image).to.eql({ source: 'art/quay.png', transparentColor: '#ff00ff' });
    expect(quay.tiles[0].class).to.equal('Water');
    expect(quay.tiles[0].animation[1]).to.eql({ id: 2, duration: 0.07 });
    expect(quay.tiles[0].objects[0]).to.include({ shape: 'rectangle', y: 4 });
    expect(props.tiles[1]).to.deep.include({
      id: 6,
      image: { source: 'art/a buoy.png' },
      crop: { x: 2, y: 0, width: 4, height: 12 },
    });

    const [sky, shore, things] = map.layers;
    expect(sky).to.include({ type: 'image', offsetX: 2, parallaxX: 0.5, repeatX: true });
    expect(shore).to.include({ type: 'group', opacity: 0.5, tint: '#ff8040' });
    expect([...shore.layers[0].data]).to.eql([1, 2, 0x80000003, 0, 4, 0x60000001]);
    const shapes = things.objects.map(({ shape }) => shape);
    expect(shapes).to.eql(['tile', 'point', 'polyline', 'text', 'ellipse']);
    expect(things.objects[1].class).to.equal('Person');
    expect(things.objects[3].text).to.equal('Quay & pier');
  });

  it('types custom properties, whatever they are called', async () => {
    const { properties } = (await read(await harbour(), HARBOUR_FILES)).map;
    expect(Object.entries(properties)).to.eql([
      ['__proto__', { high: true }],
      ['boats', [2, '#0000ff']],
      ['depth', 3],
      ['fog', '#aabbcc40'],
      ['keeper', 2],
      ['notice', 'No\nswimming'],
    ]);
    expect(properties.high).to.equal(undefined);
  });

  it("merges a template, and moves its gid to the map's tileset", async () => {
    const [buoy] = (await read(await harbour(), HARBOUR_FILES)).map.layers[2].objects;
    expect(buoy).to.include({
      name: 'Buoy',
      class: 'Marker',
      gid: 0x80000000 + 11,
      x: 8,
      width: 4,
    });
    expect(buoy.properties).to.eql({ lit: true, sound: 'parts/bell.ogg' });
  });

  it('adds a tileset that only a template uses', async () => {
    const tilesets = [{ firstgid: 1, image: 'a.png', tilewidth: 8, tileheight: 8, tilecount: 30 }];
    const layers = [objectLayer({ id: 1, template: 'parts/buoy.tx' })];
    const { map } = await read(jsonMap(layers, { tilesets }), HARBOUR_FILES);
    expect(map.tilesets[1]).to.include({ name: 'props', firstGid: 31 });
    expect(map.layers[0].objects[0].gid).to.equal(0x80000000 + 37);
  });

  it('takes a byte-order mark, leading space, CRLF and a doctype', async () => {
    const text = (await harbour()).replace('<map', '<!DOCTYPE map SYSTEM "map.dtd">\n<map');
    const { map } = await read(`\ufeff \r\n${text.replaceAll('\n', '\r\n')}`, HARBOUR_FILES);
    expect(map).to.eql((await read(await harbour(), HARBOUR_FILES)).map);
    expect((await read(`\ufeff\n${JSON.stringify(jsonMap([]))}`)).map.width).to.equal(2);
  });

  it('reads long data however the XML spells it', async () => {
    const gids = Array.from({ length: 2500 }, (_, at) => at);
    const plain = `<data encoding="csv">${gids}</data>`;
    const note = tag('properties', {}, tag('property', { name: 'note' }, `<![CDATA[${plain}]]>`));
    for (const data of [
      plain,
      `<!-- ${plain} -->${plain}`,
      plain.replace('2499', '&#50;499'),
      plain.replace('2499', '<![CDATA[2499]]>'),
      plain.replaceAll('"', "'"),
    ]) {
      const file = tag('map', { ...GRID, width: 50, height: 50 }, note, tag('layer', {}, data));
      const { map } = await read(file);
      expect([...map.layers[0].data]).to.eql(gids);
      expect(map.properties.note).to.equal(plain);
    }
  });

  it('reads the JSON of old versions', async () => {
    const tileset = {
      firstgid: 1,
      image: 'a.png',
      tilewidth: 8,
      tileheight: 8,
      tiles: { 3: { animation: [{ tileid: 4, duration: 500 }] } },
      tileproperties: { 3: { solid: true }, 9: { glow: '#80ff0000' } },
      tilepropertytypes: { 9: { glow: 'color' } },
    };
    const layers = [objectLayer({ x: 1 }, { x: 2 })];
    const old = { ...GRID, properties: { title: 'Old' }, tilesets: [tileset], layers };
    const { map } = await read(old);
    expect(map.properties).to.eql({ title: 'Old' });
    const [three, nine] = map.tilesets[0].tiles;
    expect(three).to.deep.include({ id: 3, animation: [{ id: 4, duration: 0.5 }] });
    expect([three.properties, nine.properties]).to.eql([{ solid: true }, { glow: '#ff000080' }]);
    expect(map.layers[0].objects.map(({ id }) => id)).to.eql([1, 2]);
  });

  it('gives an empty infinite layer an empty box', async () => {
    const layer = tag('layer', { width: 2, height: 2 }, tag('data', { encoding: 'csv' }, '\n'));
    const json = jsonMap([{ type: 'tilelayer', chunks: [], width: 2 }], { infinite: true });
    for (const file of [json, tag('map', { ...GRID, infinite: true }, layer)])
      expect((await read(file)).map.layers[0]).to.include({ x: 0, y: 0, width: 0, height: 0 });
  });

  it("reads layers' x and y, and embedded images", async () => {
    const image = tag('image', { format: 'png' }, tag('data', { encoding: 'base64' }, ' AQID '));
    const data = tag('data', { encoding: 'csv' }, '7');
    const { map } = await read(
      tag(
        'map',
        GRID,
        tag('layer', { x: 1, y: -1, width: 1, height: 1 }, data),
        tag('imagelayer', { x: 5, y: 6 }, image),
      ),
    );
    expect(map.layers[0]).to.include({ x: 1, y: -1 });
    expect(map.layers[1]).to.include({ offsetX: 5, offsetY: 6 });
    expect(map.layers[1].image.source).to.include({ size: 3, type: 'image/png' });
  });

  it('warns once for each kind of thing that it tolerates', async () => {
    const twice = (id) => [
      {
        ...objectLayer({ id, text: { text: 'Hi' } }, { id, template: `gone${id}.tx` }),
        mode: 'multiply',
        tintcolor: 'puce',
      },
      { type: 'hologram' },
    ];
    const { map, warnings } = await read(jsonMap([...twice(1), ...twice(2)]));
    expect(map.layers.flatMap(({ objects }) => objects.map(({ id }) => id))).to.eql([1, 3, 2, 4]);
    const codeOf = (word) => warnings.find(({ message }) => message.includes(word)).code;
    expect(warnings).to.have.length(6);
    for (const word of ['"gone1.tx", "gone2.tx"', 'puce', 'share the id'])
      expect(codeOf(word)).to.equal('map-warning');
    for (const word of ['multiply', 'hologram', 'text objects'])
      expect(codeOf(word)).to.equal('unsupported-feature');
  });

  it("gives paths from the map's folder", () => {
    for (const [path, from, expected] of [
      ['./a/../b c%.png', '', 'b c%.png'],
      ['../../x.png', '../sets/a.tsx', '../../x.png'],
      ['..\\art\\x.png', 'sets/a.tsx', 'art/x.png'],
      ['/art/x.png', 'sets/a.tsx', '/art/x.png'],
      ['C:\\art\\x.png', 'sets/a.tsx', 'C:/art/x.png'],
      ['https://example.com/a//x.png', 'sets/a.tsx', 'https://example.com/a//x.png'],
      ['../x.png', 'https://example.com/sets/a.tsx', 'https://example.com/x.png'],
    ])
      expect(resolvePath(path, from)).to.equal(expected);
  });
});
