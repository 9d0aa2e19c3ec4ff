import { expect } from 'chai';
import { seededRandom } from '../../components/base/seeded-random.ts';
import { decodeRaw, drawLike, painted, show } from '../components/tile-map/support.js';
import { drive, fromBase64 } from '../support/driver.js';
import { times } from '../support/page.js';
import { countPixels, difference } from '../support/pixels.js';

const random = seededRandom('maps');
const below = (count) => Math.floor(random() * count);

/** Blocks of random colour, with holes, so that any flip, shift or wrong order shows. */
const blocks = (width, height) =>
  painted(width, height, (context) => {
    for (let at = 0; at < width * height; at += 4) {
      const [x, y] = [at % width, Math.floor(at / width)];
      if (y % 4 || below(6) === 0) continue;
      context.fillStyle = `rgb(${times(3, () => below(256))})`;
      context.fillRect(x, y, 4, 4);
    }
  }).convertToBlob();

const images = {
  'sheet.png': await blocks(128, 96),
  'tree.png': await blocks(24, 56),
  'log.png': await blocks(40, 12),
};
const [WIDTH, HEIGHT] = [9, 8];

const sheet = (tilewidth, tileheight, more) => ({
  firstgid: 1,
  name: 'sheet',
  image: 'sheet.png',
  tilewidth,
  tileheight,
  margin: 0,
  spacing: 0,
  ...more,
});
const collection = (more) => ({
  firstgid: 500,
  name: 'props',
  tilewidth: 40,
  tileheight: 56,
  tiles: [
    { id: 2, image: 'tree.png' },
    { id: 7, image: 'log.png' },
  ],
  ...more,
});
const common = { opacity: 1, visible: true, x: 0, y: 0 };
const tiles = (gidAt, more) => ({
  ...common,
  type: 'tilelayer',
  name: 'tiles',
  width: WIDTH,
  height: HEIGHT,
  data: times(WIDTH * HEIGHT, gidAt),
  ...more,
});
const anyTile =
  (flipMask = 0xe) =>
  () =>
    below(5) ? 1 + below(6) + (below(16) & flipMask) * 2 ** 28 : 0;
const anyProp = () => (below(4) ? 0 : [502, 507][below(2)] + below(8) * 2 ** 29);
const objects = (list, more) => ({
  ...common,
  type: 'objectgroup',
  name: 'things',
  objects: list.map((object, at) => ({ id: at + 1, visible: true, rotation: 0, ...object })),
  ...more,
});
const props = () =>
  times(12, (at) => ({
    gid: [502, 507][at % 2] + below(4) * 2 ** 30,
    x: 20 + at * 9,
    y: 20 + at * 9 + (at % 3) * 20,
    width: [24, 80][at % 2],
    height: [56, 24][at % 2],
    rotation: below(4) * 90,
  }));

const MAPS = {
  'non-square tiles with every flip': {
    tilewidth: 24,
    tilesets: [sheet(24, 16)],
    layers: [tiles(anyTile())],
  },
  'margin and spacing': {
    tilesets: [sheet(16, 16, { margin: 3, spacing: 2 })],
    layers: [tiles(anyTile()), tiles(anyTile())],
  },
  'a collection with gaps, oversize tiles and an offset': {
    tilesets: [sheet(16, 16), collection({ tileoffset: { x: -6, y: 4 } })],
    layers: [tiles(anyTile()), tiles(anyProp), tiles(anyTile(), { opacity: 0.5 })],
  },
  'groups that pass down offset, opacity and tint': {
    tilesets: [sheet(16, 16)],
    layers: [
      tiles(anyTile()),
      { ...common, type: 'group', name: 'hidden', visible: false, layers: [tiles(anyTile())] },
      {
        ...common,
        type: 'group',
        name: 'group',
        opacity: 0.6,
        offsetx: 5,
        tintcolor: '#ff8040',
        layers: [tiles(anyTile(), { offsety: 7, opacity: 0.8, tintcolor: '#80ffff' })],
      },
    ],
  },
  'an image layer between tile layers': {
    tilesets: [sheet(16, 16)],
    layers: [
      tiles(anyTile()),
      { ...common, type: 'imagelayer', name: 'image', image: 'log.png', offsetx: 9, offsety: 30 },
      tiles(anyTile()),
    ],
  },
  'isometric tiles taller than their cells': {
    orientation: 'isometric',
    tilewidth: 32,
    tilesets: [sheet(32, 32), collection()],
    layers: [tiles(anyTile()), tiles(anyProp)],
  },
  'isometric objects': {
    orientation: 'isometric',
    tilewidth: 32,
    tilesets: [collection()],
    layers: [objects(props(), { draworder: 'index' })],
  },
};
for (const [tilewidth, tileheight] of [
  [30, 15],
  [33, 17],
  [31, 16],
]) {
  const layers = [tiles(anyTile(0))];
  MAPS[`isometric ${tilewidth} × ${tileheight}`] = {
    orientation: 'isometric',
    tilewidth,
    tileheight,
    tilesets: [sheet(tilewidth, tileheight + 8)],
    layers,
  };
  for (const staggeraxis of 'xy')
    for (const staggerindex of ['odd', 'even'])
      MAPS[`hexagonal ${tilewidth} × ${tileheight}, ${staggeraxis} ${staggerindex}`] = {
        orientation: 'hexagonal',
        staggeraxis,
        staggerindex,
        hexsidelength: tileheight >> 1,
        tilewidth,
        tileheight,
        tilesets: [sheet(tilewidth, tileheight + 8)],
        layers,
      };
}
MAPS['isometric 33 × 17, an odd number of rows'] = {
  ...MAPS['isometric 33 × 17'],
  width: HEIGHT,
  height: WIDTH,
  layers: [tiles(anyTile(0), { width: HEIGHT, height: WIDTH })],
};
MAPS['objects between pixels'] = {
  tilesets: [collection()],
  layers: [
    objects(
      times(12, (at) => ({
        gid: 502,
        x: at * 10 + (at % 4) / 4,
        y: 60 + at * 5 + (at % 3) / 4,
        width: 24,
        height: 56,
      })),
    ),
  ],
};
for (const renderorder of ['right-down', 'right-up', 'left-down', 'left-up']) {
  MAPS[`overlapping tiles, ${renderorder}`] = {
    renderorder,
    tilesets: [sheet(28, 36)],
    layers: [tiles(anyTile())],
  };
}
for (const objectalignment of ['unspecified', 'topleft', 'center', 'right', 'bottom']) {
  MAPS[`objects aligned ${objectalignment}`] = {
    tilesets: [sheet(16, 16), collection({ objectalignment, tileoffset: { x: 3, y: -2 } })],
    layers: [
      tiles(anyTile()),
      objects(props(), { draworder: 'topdown' }),
      tiles(anyTile(), { opacity: 0.3 }),
    ],
  };
}
for (const orientation of ['staggered', 'hexagonal']) {
  for (const staggeraxis of 'xy') {
    for (const staggerindex of ['odd', 'even']) {
      const grid = {
        orientation,
        staggeraxis,
        staggerindex,
        tilewidth: 32,
        tileheight: 28,
        hexsidelength: 14,
      };
      MAPS[`${orientation} ${staggeraxis} ${staggerindex}`] = {
        ...grid,
        tilesets: [sheet(32, 40)],
        layers: [tiles(anyTile(0xc))],
      };
    }
  }
}

async function toBase64(blob) {
  const reader = new FileReader();
  reader.readAsDataURL(blob);
  await new Promise((resolve) => (reader.onload = resolve));
  return reader.result.split(',')[1];
}

async function expectLikeTiled(text, map) {
  const all = Object.entries({ ...images, 'map.json': new Blob([text]) });
  const files = Object.fromEntries(
    await Promise.all(all.map(async ([name, blob]) => [name, await toBase64(blob)])),
  );
  const expected = await decodeRaw(new Blob([fromBase64(await drive('tiledImage', { files }))]));
  expect(countPixels(expected, (red, green, blue, alpha) => alpha > 0)).to.be.above(2000);
  expect(difference(await drawLike(expected, map), expected, 4).share).to.be.at.most(0.001);
}

function open(parts) {
  const defaults = {
    type: 'map',
    orientation: 'orthogonal',
    width: WIDTH,
    height: HEIGHT,
    tilewidth: 16,
    tileheight: 16,
  };
  const text = JSON.stringify({ ...defaults, ...parts });
  return [text, show({ src: new Blob([text]), resolveFile: (path) => images[path] })];
}

describe('maps of our own, against tmxrasterizer', () => {
  for (const [name, parts] of Object.entries(MAPS)) it(name, () => expectLikeTiled(...open(parts)));

  it('an edited map, once exported', async () => {
    const [, map] = open(MAPS['objects aligned center']);
    await map.drawComplete;
    map.setTiles(0, { x: 1, y: 1, width: 5, height: 3 }, 0xa0000003);
    map.setLayer(2, { opacity: 0.7 });
    map.addObject('things', { gid: 502, x: 30, y: 100 });
    map.updateObject(2, { x: 100, y: 20 });
    map.removeObject(3);
    await expectLikeTiled(await map.toTiledJson(), map);
  });
});
