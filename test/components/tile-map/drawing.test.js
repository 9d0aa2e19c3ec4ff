import { expect } from 'chai';
import { seededRandom } from '../../../components/base/seeded-random.ts';
import { stats } from '../../../components/tile-map/register.ts';
import { drive } from '../../support/driver.js';
import { glCalls } from '../../support/gl-spy.js';
import { frames, pause, record, times, until } from '../../support/page.js';
import { countPixels, difference, pixelAt, screenshot } from '../../support/pixels.js';
import { jsonMap, ldtkLayer, ldtkLevel, ldtkProject } from './formats/map-files.js';
import { cells, COLORS, drawn, painted, plainMap, show, swatches } from './support.js';

const [RED, GREEN, BLUE, WHITE] = COLORS.map((color) => [...color, 255]);
const notGreen = (red, green, blue, alpha) => red + blue > 0 || green < 255 || alpha < 255;

/** A tile in the shape of a cell, between red neighbours in its sheet. */
const shaped = (corners) =>
  painted(96, 32, (context) => {
    context.fillStyle = '#f00';
    context.fillRect(0, 0, 96, 32);
    context.clearRect(32, 0, 32, 32);
    const outline = new Path2D(`M${corners}Z`);
    context.fillStyle = '#0f0';
    for (let at = 0; at < 1024; at++) {
      if (context.isPointInPath(outline, (at % 32) + 0.5, (at >> 5) + 0.5))
        context.fillRect(32 + (at % 32), at >> 5, 1, 1);
    }
  });

describe('how a map is drawn', () => {
  it('is one call for tile layers, images and objects together, in their order', async () => {
    const block = (gid, from) => ({ data: cells(8, 8, (x) => (x >= from ? gid : 0)) });
    const image = painted(16, 200, (context) => context.fillRect(0, 0, 16, 200));
    const objects = [{ id: 1, gid: 4, x: 64, y: 128, width: 64, height: 128 }];
    const layers = [block(1, 0), { image, offsetX: 16 }, block(2, 2), { objects }, block(3, 6)];
    const map = show({ map: plainMap(8, 8, layers) });
    expect((await glCalls(() => map.drawComplete)).draws).to.equal(1);
    const picture = await drawn(map);
    expect([8, 24, 40, 72, 104].map((x) => pixelAt(picture, x, 60))).to.eql([
      RED,
      [0, 0, 0, 255],
      GREEN,
      WHITE,
      BLUE,
    ]);
  });

  const GRIDS = {
    'power-of-two tiles': { tileWidth: 16, tileHeight: 16 },
    '23 px tiles': { tileWidth: 23, tileHeight: 23 },
    diamonds: {
      orientation: 'isometric',
      tileWidth: 32,
      tileHeight: 32,
      tilesets: [{ image: shaped('16 0 32 16 16 32 0 16') }],
    },
    hexagons: {
      orientation: 'hexagonal',
      hexSideLength: 16,
      tileWidth: 32,
      tileHeight: 32,
      tilesets: [{ image: shaped('16 0 32 8 32 24 16 32 0 24 0 8') }],
    },
  };
  for (const [name, grid] of Object.entries(GRIDS)) {
    it(`has no seam or bleed at any zoom or pixel ratio, with ${name}`, async () => {
      const random = seededRandom(name);
      const data = cells(
        600,
        600,
        () =>
          2 + Math.floor(random() * (grid.orientation ? 4 : 8)) * 2 ** (grid.orientation ? 30 : 29),
      );
      const map = show({ map: plainMap(600, 600, [{ data }], grid) }, 64, 48);
      const centre = map.cellToWorld(300, 300);
      for (const deviceScaleFactor of [1.25, 1]) {
        await drive('viewport', { width: 800, height: 600, deviceScaleFactor });
        for (const zoom of [0.02, 0.11, 0.37, 0.5, 0.93, 1, 1.37, 2, 7.77]) {
          for (const nudge of [0, 0.5, random()]) {
            map.view = { x: centre.x - 32 / zoom + nudge, y: centre.y - 24 / zoom + nudge, zoom };
            expect(
              countPixels(await drawn(map), notGreen),
              `zoom ${zoom}, nudge ${nudge}`,
            ).to.equal(0);
          }
        }
      }
    });
  }

  it('keeps pixel art crisp when enlarged', async () => {
    const map = show({
      map: plainMap(8, 8, [{ data: cells(8, 8, (x, y) => 4 + ((x + y) & 1)) }]),
      view: '3.3 7.7 2.37',
    });
    expect(countPixels(await drawn(map), (red) => red % 255 !== 0)).to.equal(0);
  });

  it("doesn't shimmer when panned far out", async () => {
    const random = seededRandom('noise');
    const checks = show(
      { map: plainMap(1024, 1024, [{ data: cells(1024, 1024, (x, y) => 4 + ((x + y) & 1)) }]) },
      60,
      60,
    );
    const noise = show(
      { map: plainMap(1024, 1024, [{ data: cells(1024, 1024, () => 4 + (random() < 0.5)) }]) },
      60,
      60,
    );
    for (const zoom of [0.004, 0.011, 0.03]) {
      checks.view = noise.view = { x: 100, y: 100, zoom };
      const before = await drawn(noise);
      expect(
        countPixels(await drawn(checks), (red) => Math.abs(red - 128) > 24),
        `zoom ${zoom}`,
      ).to.equal(0);
      noise.view = { x: 100 + 0.05 / zoom };
      expect(difference(await drawn(noise), before).worst, 'a twentieth of a pixel').to.be.at.most(
        14,
      );
    }
  });

  for (const orientation of ['orthogonal', 'isometric']) {
    it(`draws a long ${orientation} pan far out from kept samples, just as it would without them`, async () => {
      const random = seededRandom('overview');
      const noise = (share) =>
        cells(200, 200, () => (random() < share ? 1 + Math.floor(random() * 5) : 0));
      const objects = [{ gid: 3, x: 300, y: 400, width: 200, height: 200 }];
      const layers = [
        { data: noise(0.9) },
        { objects },
        { data: noise(0.3), parallaxX: 1.3, offsetY: 7, opacity: 0.7 },
      ];
      const map = plainMap(200, 200, layers, { orientation });
      const [panned, fresh] = [show({ map }), show({ map })];
      await Promise.all([panned, fresh].map(drawn));
      const draws = [];
      for (let step = 0; step < 60; step++) {
        const view = {
          x: step * 41.3 - 300,
          y: step * 9.1 - 200,
          zoom: step < 30 ? 0.13 : 0.13 * 0.9 ** (step - 30),
        };
        if (step === 20)
          for (const each of [panned, fresh])
            each.setTiles(0, { x: 0, y: 0, width: 99, height: 99 }, 2);
        const picture = await drawn(Object.assign(panned, { view }));
        draws.push(stats().draws);
        // A change of a layer keeps this one from ever settling.
        fresh.setLayer(0, { visible: true });
        expect(
          difference(picture, await drawn(Object.assign(fresh, { view }))).worst,
          `step ${step}`,
        ).to.be.below(5);
      }
      expect(draws.slice(0, 6)).to.eql([1, 1, 1, 1, 1, 1]);
      expect(draws.filter((count) => count === 2).length).to.be.within(3, 25);
    });
  }

  it('fits the whole map by default, over its background colour as CSS', async () => {
    const map = show({
      map: plainMap(4, 2, [{ data: cells(4, 2, () => 1) }], { backgroundColor: '#0000ff' }),
    });
    const picture = await drawn(map);
    expect(map.view).to.eql({ x: 0, y: -16, zoom: 2 });
    expect([pixelAt(picture, 5, 5)[3], pixelAt(picture, 0, 32), pixelAt(picture, 127, 95)]).to.eql([
      0,
      RED,
      RED,
    ]);
    expect(pixelAt(await screenshot(map), 5, 5)).to.eql(BLUE);
    map.style.background = '#0f0';
    expect(pixelAt(await screenshot(map), 5, 5)).to.eql(GREEN);
  });

  it('moves layers by their parallax, from the centre of the view, and repeats images', async () => {
    const stripe = painted(10, 4, (context) => context.fillRect(0, 0, 3, 4));
    const far = {
      layers: [{ data: cells(8, 8, (x, y) => +(x === 4 && y === 4)), parallaxX: 0.5 }],
      parallaxX: 0.5,
    };
    const layers = [far, { image: stripe, repeatX: true, offsetX: 2, offsetY: 100 }];
    const map = show({ map: plainMap(8, 8, layers, { parallaxOriginX: 64 }), view: '-40 0 1' });
    const picture = await drawn(map);
    // The centre is 40 left of the origin, so the layer is 30 left of where it would be.
    expect([73, 74, 89, 90].map((x) => pixelAt(picture, x, 70)[3])).to.eql([0, 255, 255, 0]);
    expect(map.cellAt(35, 70, 1)).to.eql({ x: 4, y: 4 });
    expect(times(13, (at) => pixelAt(picture, at * 10 + 3, 101)[3])).to.eql(times(13, () => 255));
    expect([pixelAt(picture, 7, 101)[3], pixelAt(picture, 3, 105)[3]]).to.eql([0, 0]);
  });

  it('scales tiles to the grid where the tileset says so', async () => {
    const tileset = { image: swatches(32), tileWidth: 32, tileHeight: 32, renderSize: 'grid' };
    const covered = async (more) => {
      const map = plainMap(8, 8, [{ data: cells(8, 8, (x, y) => +(x + y === 0)) }], {
        tileHeight: 8,
        tilesets: [{ ...tileset, ...more }],
      });
      return countPixels(await drawn(show({ map, view: '0 0 1' })), (red) => red === 255);
    };
    expect([await covered({}), await covered({ fillMode: 'preserve-aspect-fit' })]).to.eql([
      128, 64,
    ]);
  });

  it("fades a layer by its tint's alpha, which Tiled writes first", async () => {
    const layer = {
      type: 'tilelayer',
      width: 2,
      height: 2,
      data: [4, 4, 4, 4],
      tintcolor: '#80ff4000',
    };
    const tilesets = [{ firstgid: 1, tilewidth: 8, tileheight: 8, image: 'swatches.png' }];
    const src = new Blob([JSON.stringify(jsonMap([layer], { tilesets }))]);
    const picture = await drawn(show({ src, resolveFile: () => swatches(8).convertToBlob() }));
    pixelAt(picture, 8, 8).forEach((value, at) =>
      expect(value).to.be.closeTo([255, 64, 0, 128][at], 2),
    );
  });

  it('shows an IntGrid in its colours, and gives its values', async () => {
    const layer = ldtkLayer({
      __type: 'IntGrid',
      __tilesetDefUid: null,
      intGridCsv: [0, 1, 5, 9, 0, 0],
    });
    const map = show(
      { src: new Blob([JSON.stringify(ldtkProject([ldtkLevel([layer])]))]) },
      24,
      16,
    );
    expect(pixelAt(await drawn(map), 20, 4)).to.eql(BLUE);
    const values = [
      [0, 0],
      [2, 0],
      [0, 1],
      [3, 0],
    ].map((cell) => map.getValue('Ground', ...cell));
    expect(values).to.eql([0, 5, 9, 0]);
  });

  const animated = () => {
    const tiles = [
      {
        id: 0,
        animation: [
          { id: 0, duration: 0.1 },
          { id: 1, duration: 0.3 },
          { id: 2, duration: 0.2 },
        ],
      },
      {
        id: 3,
        animation: [
          { id: 3, duration: 0.25 },
          { id: 2, duration: 0.25 },
        ],
      },
    ];
    const layers = [{ data: [1, 0] }, { objects: [{ id: 1, gid: 4, x: 16, y: 16 }] }];
    return plainMap(2, 1, layers, { tilesets: [{ image: swatches(), tiles }] });
  };

  it("runs any number of animations, with uneven frames, on each element's own clock", async () => {
    const map = show({ map: animated() }, 32, 16);
    for (const [time, ...expected] of [
      [0, RED, WHITE],
      [0.1, GREEN, WHITE],
      [0.3, GREEN, BLUE],
      [0.55, BLUE, WHITE],
      [604800.05, RED, WHITE],
    ]) {
      map.currentTime = time;
      const picture = await drawn(map);
      expect([pixelAt(picture, 8, 8), pixelAt(picture, 24, 8)], `at ${time}`).to.eql(expected);
    }
  });

  it('draws only when a frame changes, and asks for no frames with nothing animated in sight', async () => {
    const map = show({ map: animated(), paused: false });
    await map.drawComplete;
    expect((await glCalls(() => pause(600))).draws).to.be.within(2, 9);
    for (const layer of [0, 1]) map.setLayer(layer, { visible: false });
    await frames(4);
    expect(await glCalls(frames)).to.include({ draws: 0, frameRequests: 0 });
  });

  it('reports a gid outside every tileset, and draws the rest', async () => {
    const map = show(
      { map: plainMap(3, 1, [{ name: 'Ground', data: [999, 2, 0x0fffffff] }]) },
      48,
      16,
    );
    const errors = record(map, 'error');
    const picture = await drawn(map);
    expect([8, 24, 40].map((x) => pixelAt(picture, x, 8)[3])).to.eql([0, 255, 0]);
    expect(errors.map(({ code, fatal }) => [code, fatal])).to.eql([['map-warning', false]]);
    expect(errors[0].message).to.include('"Ground"').and.include('999');
  });

  it('draws the far corner of 4096 × 4096 cells in four layers, and frees it', async () => {
    const layers = times(4, (layer) => ({
      data: new Uint32Array(4096 ** 2).fill(layer + 1, 4096 ** 2 - 4 + layer),
    }));
    const map = show({
      map: plainMap(4096, 4096, layers),
      view: { x: 4092 * 16, y: 4095 * 16, zoom: 2 },
    });
    expect((await glCalls(() => map.drawComplete)).draws).to.equal(1);
    const picture = await drawn(map);
    expect([0, 32, 64, 96, 127].map((x) => pixelAt(picture, x, 31))).to.eql([
      RED,
      GREEN,
      BLUE,
      WHITE,
      WHITE,
    ]);
    map.map = null;
    await until(() => stats().gpuBytes < 2 ** 21);
  });
});
