/** Writes map files for the tests, independently of the exporter, and reads them from memory. */
import { expect } from 'chai';
import fc from 'fast-check';
import { OnedrawError } from '../../../../components/base/onedraw-error.ts';
import { readMap } from '../../../../components/tile-map/formats/read-map.ts';

export const check = (property, numRuns = 40) => fc.assert(property, { seed: 20270102, numRuns });

const toBlob = (file) => new Blob([typeof file === 'string' ? file : JSON.stringify(file)]);

export async function read(file, files = {}, level = undefined) {
  const warnings = [];
  const fetched = [];
  const map = await readMap(toBlob(file), {
    name: '"my.map"',
    level,
    async fetch(path) {
      fetched.push(path);
      if (!Object.hasOwn(files, path)) throw new OnedrawError('load-failed', `${path} gave 404.`);
      return toBlob(files[path]);
    },
    warn: (problem) => warnings.push(problem),
  });
  return { map, warnings, fetched };
}

export async function expectRefusal(reading, code, ...words) {
  const error = await reading.then(
    () => expect.fail('The map was read.'),
    (thrown) => thrown,
  );
  expect(error).to.be.instanceOf(OnedrawError);
  for (const word of ['"my.map"', ...words]) expect(error.message).to.include(word);
  expect(error.code).to.equal(code);
}

export const base64 = (bytes) => btoa(Array.from(bytes, (b) => String.fromCharCode(b)).join(''));

export async function deflate(bytes, format) {
  const stream = new Blob([bytes]).stream().pipeThrough(new CompressionStream(format));
  return new Uint8Array(await new Response(stream).arrayBuffer());
}

/** A zstd frame with no declared size. A block is bytes to store, or a count of zeros to repeat. */
export function zstdFrame(blocks, windowByte = 0x38) {
  const body = blocks.flatMap((block, at) => {
    const isRun = typeof block === 'number';
    const header =
      ((isRun ? block : block.length) << 3) | (isRun << 1) | (at === blocks.length - 1);
    return [header & 255, (header >> 8) & 255, header >> 16, ...(isRun ? [0] : block)];
  });
  return Uint8Array.from([0x28, 0xb5, 0x2f, 0xfd, 0, windowByte, ...body]);
}

export const ENCODINGS = ['plain', 'csv', 'base64', 'zlib', 'gzip', 'zstd'];

async function encode(gids, encoding) {
  const bytes = new Uint8Array(Uint32Array.from(gids).buffer);
  if (encoding === 'base64') return base64(bytes);
  if (encoding === 'zstd') return base64(zstdFrame([bytes]));
  return base64(await deflate(bytes, encoding === 'zlib' ? 'deflate' : 'gzip'));
}

function encodingFields(encoding) {
  if (encoding === 'plain') return {};
  if (encoding === 'csv' || encoding === 'base64') return { encoding };
  return { encoding: 'base64', compression: encoding };
}

export const GRID = { orientation: 'orthogonal', width: 2, height: 2, tilewidth: 8, tileheight: 8 };

export const jsonMap = (layers, more) => ({ type: 'map', ...GRID, tilesets: [], layers, ...more });

const escaped = (value) =>
  typeof value === 'boolean'
    ? Number(value)
    : String(value).replace(/[<&"]/g, (sign) => `&#${sign.charCodeAt(0)};`);

export function tag(name, attributes, ...content) {
  const pairs = Object.entries(attributes).map(([key, value]) => ` ${key}="${escaped(value)}"`);
  return `<${name}${pairs.join('')}>${content.flat().join('\n')}</${name}>`;
}

/** The same map, from `anyMap` or of that shape, as JSON and as TMX. */
export async function writeBoth({ grid, cells, objects = [] }, encoding) {
  const isText = encoding === 'plain' || encoding === 'csv';
  const parts = await Promise.all(
    cells.map(async ({ gids, ...box }) => {
      const data = isText ? gids : await encode(gids, encoding);
      const xml = encoding === 'plain' ? gids.map((gid) => tag('tile', { gid })) : `\n ${data}\n`;
      return { box, data, xml };
    }),
  );
  const layer = { name: 'Ground', width: grid.width, height: grid.height };
  const json = jsonMap(
    [
      {
        type: 'tilelayer',
        ...layer,
        ...encodingFields(encoding),
        ...(grid.infinite
          ? { chunks: parts.map(({ box, data }) => ({ ...box, data })) }
          : { data: parts[0].data }),
      },
      { type: 'objectgroup', objects },
    ],
    grid,
  );
  const data = grid.infinite ? parts.map(({ box, xml }) => tag('chunk', box, xml)) : parts[0].xml;
  const xmlObjects = objects.map(({ properties, polygon, ...rest }) =>
    tag(
      'object',
      rest,
      tag('properties', {}, ...properties.map((property) => tag('property', property))),
      polygon ? tag('polygon', { points: polygon.map(({ x, y }) => `${x},${y}`).join(' ') }) : '',
    ),
  );
  const tmx = tag(
    'map',
    { ...GRID, ...grid },
    tag('layer', layer, tag('data', encodingFields(encoding), data)),
    tag('objectgroup', {}, xmlObjects),
  );
  return { json, tmx };
}

const record = (fields, requiredKeys) => fc.record(fields, { requiredKeys, noNullPrototype: true });
const side = fc.integer({ min: 1, max: 20 });
const whole = fc.integer({ min: -40, max: 40 });
const quarter = whole.map((value) => value / 4);
const word = fc.oneof(fc.string({ maxLength: 8 }), fc.constantFrom('__proto__', 'toString', '7'));
const gid = fc.oneof(fc.constant(0), fc.integer({ min: 1, max: 2 ** 32 - 1 }));
const anyCells = record({ x: whole, y: whole, width: side, height: side }).chain((box) => {
  const length = box.width * box.height;
  return fc.array(gid, { minLength: length, maxLength: length }).map((gids) => ({ ...box, gids }));
});
const anyProperty = fc.oneof(
  ...Object.entries({
    string: word,
    int: whole,
    float: quarter,
    bool: fc.boolean(),
    color: fc.constantFrom('', '#ff102030', '#00abcdef'),
  }).map(([type, value]) => record({ name: word, type: fc.constant(type), value })),
);
const anyObject = record(
  {
    id: fc.integer({ min: 1, max: 99 }),
    properties: fc.uniqueArray(anyProperty, { selector: ({ name }) => name, maxLength: 3 }),
    name: word,
    type: word,
    x: quarter,
    y: quarter,
    rotation: quarter,
    visible: fc.boolean(),
    gid,
    polygon: fc.array(record({ x: quarter, y: quarter }), { maxLength: 3 }),
  },
  ['id', 'properties'],
);

export const anyMap = record({
  orientation: fc.constantFrom('orthogonal', 'isometric', 'staggered', 'hexagonal'),
  staggeraxis: fc.constantFrom('x', 'y'),
  infinite: fc.boolean(),
  cells: fc.array(anyCells, { minLength: 1, maxLength: 3 }),
  objects: fc.uniqueArray(anyObject, { selector: ({ id }) => id, maxLength: 4 }),
}).map(({ cells, objects, ...grid }) => ({
  grid: { ...grid, width: cells[0].width, height: cells[0].height },
  cells,
  objects,
}));

export const harbour = () => fetch('/test/fixtures/tile-map/harbour.tmx').then((got) => got.text());

/** The files that harbour.tmx and the pinned export refer to. */
export const HARBOUR_FILES = {
  'sets/props.tsx': `<tileset name="props" tilewidth="8" tileheight="12" tilecount="2" columns="0">
    <tile id="0"><image source="../art/crate.png" width="8" height="8"/></tile>
    <tile id="6" x="2" y="0" width="4" height="12"><image source="..\\art\\a buoy.png"/></tile>
  </tileset>`,
  'parts/buoy.tx': `<template>
    <tileset firstgid="1" source="../sets/props.tsx"/>
    <object name="Buoy" type="Marker" gid="2147483655" width="4" height="12"><properties>
      <property name="lit" type="bool" value="false"/>
      <property name="sound" type="file" value="bell.ogg"/>
    </properties></object>
  </template>`,
};

export const ldtkTile = (x, y, more) => ({ px: [x, y], src: [0, 0], f: 0, ...more });

export const ldtkLayer = (more) => ({
  __identifier: 'Ground',
  __type: 'Tiles',
  __cWid: 3,
  __cHei: 2,
  __gridSize: 8,
  __tilesetDefUid: 1,
  layerDefUid: 10,
  gridTiles: [],
  ...more,
});

export const ldtkLevel = (layerInstances, more) => ({
  identifier: 'Cave',
  iid: 'a-1',
  pxWid: 24,
  pxHei: 16,
  __bgColor: '#40465B',
  layerInstances,
  ...more,
});

/** Its tileset has two whole columns and half of a third. */
export const ldtkProject = (levels, more, tileset) => ({
  defs: {
    tilesets: [
      {
        uid: 1,
        identifier: 'Rock',
        relPath: './art/rock.png',
        tileGridSize: 8,
        pxWid: 20,
        pxHei: 16,
        __cWid: 3,
        ...tileset,
      },
    ],
    layers: [
      {
        uid: 10,
        intGridValues: [
          { value: 1, color: '#ff0000' },
          { value: 5, color: '#0000ff', identifier: 'water' },
        ],
      },
    ],
  },
  levels,
  ...more,
});
