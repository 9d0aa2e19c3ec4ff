import { expect } from 'chai';
import '../../../components/coin-field/register.ts';
import { drive } from '../../support/driver.js';
import { frames, mount, record, until } from '../../support/page.js';
import { pictureOf, pixelAt, screenshot } from '../../support/pixels.js';
import { boundsOf, squares } from '../coin-field/support.js';
import { cells, drawn, painted, plainMap, show } from './support.js';

const mouse = (...call) => drive('mouse', call);
const large = (properties) =>
  show(
    {
      map: plainMap(100, 100, [{ data: cells(100, 100, () => 1) }]),
      view: '400 400 1',
      controls: true,
      ...properties,
    },
    300,
    200,
  );

describe('cells under the pointer', () => {
  const DIAMOND = '16 0 32 12 16 24 0 12';
  const GRIDS = [
    [{ orientation: 'orthogonal' }, '0 0 32 0 32 24 0 24'],
    [{ orientation: 'isometric' }, DIAMOND],
    ...['odd', 'even'].flatMap((staggerIndex) => [
      [{ orientation: 'staggered', staggerAxis: 'x', staggerIndex }, DIAMOND],
      [{ orientation: 'staggered', staggerAxis: 'y', staggerIndex }, DIAMOND],
      [
        { orientation: 'hexagonal', staggerAxis: 'x', staggerIndex, hexSideLength: 12 },
        '10 0 22 0 32 12 22 24 10 24 0 12',
      ],
      [
        { orientation: 'hexagonal', staggerAxis: 'y', staggerIndex, hexSideLength: 8 },
        '16 0 32 8 32 16 16 24 0 16 0 8',
      ],
    ]),
  ];
  for (const [grid, outline] of GRIDS) {
    it(`are the ones drawn there: ${Object.values(grid).join(' ')}`, async () => {
      // Each cell's colour spells its coordinates.
      const image = painted(32 * 5, 24 * 4, (context) => {
        for (let at = 0; at < 20; at++) {
          context.setTransform(1, 0, 0, 1, (at % 5) * 32, Math.floor(at / 5) * 24);
          context.fillStyle = `rgb(${(at % 5) * 50} ${Math.floor(at / 5) * 50} 255)`;
          context.fill(new Path2D(`M${outline}Z`));
        }
      });
      const parts = { ...grid, tileWidth: 32, tileHeight: 24, tilesets: [{ image }] };
      const map = show(
        {
          map: plainMap(5, 4, [{ data: cells(5, 4, (x, y) => 1 + y * 5 + x) }], parts),
          view: '-10 -10 1',
        },
        200,
        140,
      );
      const picture = await drawn(map);
      let checked = 0;
      for (let at = 0; at < 200 * 140; at += 3) {
        const [x, y] = [at % 200, Math.floor(at / 200)];
        const [red, green, , alpha] = pixelAt(picture, x, y);
        const cell = map.cellAt(x - 9.5, y - 9.5);
        if (alpha === 0) expect(cell).to.equal(null);
        if (alpha < 255 || red % 50 || green % 50) continue;
        expect(cell).to.eql({ x: red / 50, y: green / 50 });
        checked++;
      }
      expect(checked).to.be.above(1500);

      const clicks = record(map, 'tile-click');
      const { x, y } = map.cellToWorld(3, 2);
      await drive('click', Object.values(map.worldToClient(x, y)));
      expect(clicks.map(({ x, y, layer, tile, object }) => [x, y, layer, tile, object])).to.eql([
        [3, 2, 0, 14, null],
      ]);
    });
  }

  it('come with the tile object that is there', async () => {
    const map = show({
      map: plainMap(8, 8, [{ objects: [{ id: 7, gid: 1, x: 30, y: 30, rotation: 90 }] }]),
    });
    const clicks = record(map, 'tile-click');
    await map.drawComplete;
    for (const y of [20, 40]) await drive('click', [38, y]);
    expect(clicks.map(({ object, layer }) => [object?.id, layer])).to.eql([
      [undefined, null],
      [7, null],
    ]);
  });
});

describe('controls', () => {
  it('pan by a drag, which is not a click, and only when asked for', async () => {
    const map = large({ controls: false, view: '400 400 2' });
    const drag = async () => {
      await map.drawComplete;
      for (const call of [
        ['move', 200, 100],
        ['down'],
        ['move', 150, 80],
        ['move', 400, 60],
        ['up'],
      ])
        await mouse(...call);
    };
    await drag();
    expect(map.view).to.eql({ x: 400, y: 400, zoom: 2 });
    map.controls = '';
    const [clicks, changes] = [record(map, 'tile-click'), record(map, 'view-change')];
    await drag();
    expect([map.view.x, map.view.y].map(Math.round)).to.eql([300, 420]);
    expect([clicks.length, changes.at(-1).view]).to.eql([0, map.view]);
    await drive('click', [50, 50]);
    expect(clicks).to.have.length(1);
  });

  it('leave the wheel to the page until the map has the focus, and then zoom about the pointer', async () => {
    const map = large();
    mount('<div style="height: 3000px"></div>');
    await map.drawComplete;
    await mouse('move', 100, 50);
    await mouse('wheel', { deltaY: 40 });
    await until(() => scrollY === 40);
    expect(map.view.zoom).to.equal(1);

    await drive('click', [100, 50]);
    const before = map.clientToWorld(100, 50);
    await mouse('wheel', { deltaY: -100 });
    await until(() => map.view.zoom > 1);
    expect(map.clientToWorld(100, 50).x).to.be.closeTo(before.x, 0.01);
    expect(map.clientToWorld(100, 50).y).to.be.closeTo(before.y, 0.01);
    expect(scrollY).to.equal(40);
  });

  it('pinch with two fingers, and let one finger scroll the page', async () => {
    const map = large();
    mount('<div style="height: 3000px"></div>');
    await map.drawComplete;
    await drive('touch', ['touchStart', [130, 100], [170, 100]]);
    for (const half of [30, 40, 60])
      await drive('touch', ['touchMove', [150 - half, 100], [150 + half, 100]]);
    await drive('touch', ['touchEnd']);
    await frames();
    expect(map.view.zoom).to.be.closeTo(3, 0.01);
    expect(map.clientToWorld(150, 100).x).to.be.closeTo(550, 0.1);

    await drive('touch', ['touchStart', [150, 180]]);
    for (const y of [150, 100, 50]) await drive('touch', ['touchMove', [150, y]]);
    await drive('touch', ['touchEnd']);
    await until(() => scrollY > 50);
  });

  it('work by keyboard, and keep the map in sight', async () => {
    const map = large();
    const clicks = record(map, 'tile-click');
    await map.drawComplete;
    map.focus();
    for (const key of ['ArrowRight', 'ArrowUp', 'Enter', '+']) await drive('press', key);
    expect([clicks[0].x, clicks[0].y, map.view.zoom]).to.eql([37, 28, 1.25]);
    map.view = '-140 0 1';
    await drive('press', 'ArrowLeft');
    expect(map.view.x).to.equal(-150);
    await drive('press', '0');
    expect(map.view.zoom).to.equal(200 / 1600);
  });
});

describe('what is pinned to a map', () => {
  it('moves in the same frame as the map, and takes its own clicks', async () => {
    const map = large({
      map: plainMap(100, 100, [{ data: cells(100, 100, (x, y) => +(x === 30 && y === 30)) }]),
    });
    map.innerHTML = `<button slot="world" style="left: 496px; top: 480px; width: 16px; height: 16px; padding: 0; border: 0; background: #0f0"></button>
      <coin-field slot="overlay" paused pixelated coin-size="16" shadow="0" jump-height="0"></coin-field>`;
    const [button, coins] = map.children;
    coins.src = await squares([[0, 0, 255]]);
    coins.addCoins([520, 496]);
    await Promise.all([map.drawComplete, coins.drawComplete]);
    await frames();

    const painted = await new Promise((resolve) =>
      requestAnimationFrame(() => {
        requestAnimationFrame(() =>
          resolve([
            boundsOf(pictureOf(map))[0],
            button.getBoundingClientRect().x,
            boundsOf(pictureOf(coins))[0],
          ]),
        );
        map.view = '460 450 2';
      }),
    );
    expect(painted).to.eql([40, 72, 104]);
    const picture = await screenshot(map);
    expect([50, 80, 110].map((x) => pixelAt(picture, x, 70).slice(0, 3))).to.eql([
      [255, 0, 0],
      [0, 255, 0],
      [0, 0, 255],
    ]);

    const [presses, clicks] = [record(button, 'click'), record(map, 'tile-click')];
    await drive('click', [80, 70]);
    expect([presses.length, clicks.length]).to.eql([1, 0]);
  });
});
