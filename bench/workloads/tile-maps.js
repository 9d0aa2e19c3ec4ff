import { seededRandom } from '../../components/base/seeded-random.ts';
import { animation, nextFrame, readBackFence } from '../support/frames.js';
import { HEIGHT, startPhaser, startPixi, WIDTH } from '../support/peers.js';

const [TILE, COLUMNS, LAYERS] = [16, 16, 3];

/** Opaque ground in the top half, and shapes with clear corners below. */
function sheet() {
  const canvas = Object.assign(document.createElement('canvas'), {
    width: TILE * COLUMNS,
    height: TILE * COLUMNS,
  });
  const context = canvas.getContext('2d');
  for (let id = 0; id < COLUMNS ** 2; id++) {
    const [x, y] = [(id % COLUMNS) * TILE, Math.floor(id / COLUMNS) * TILE];
    context.fillStyle = `hsl(${id * 47} 55% ${id < 128 ? 35 : 70}%)`;
    if (id < 128) context.fillRect(x, y, TILE, TILE);
    else context.fill(new Path2D(`M${x + 8} ${y + 1}l7 7-7 7-7-7Z`));
  }
  return canvas;
}

/** A full ground layer, then layers that are 30% and 10% filled. */
function gids(side) {
  const random = seededRandom('world');
  return [1, 0.3, 0.1].map((share, layer) =>
    new Uint32Array(side * side).map(() =>
      random() < share ? 1 + (layer ? 128 : 0) + Math.floor(random() * 128) : 0,
    ),
  );
}

export const tiledJson = (side) =>
  JSON.stringify({
    type: 'map',
    orientation: 'orthogonal',
    width: side,
    height: side,
    tilewidth: TILE,
    tileheight: TILE,
    tilesets: [
      {
        firstgid: 1,
        name: 'sheet',
        image: 'sheet.png',
        imagewidth: 256,
        imageheight: 256,
        tilewidth: TILE,
        tileheight: TILE,
        margin: 0,
        spacing: 0,
      },
    ],
    layers: gids(side).map((data, at) => ({
      type: 'tilelayer',
      name: `${at}`,
      x: 0,
      y: 0,
      opacity: 1,
      visible: true,
      width: side,
      height: side,
      data: [...data],
    })),
  });

// Each opener starts its library, and returns a function that loads a map and gives its controls.
export const OPENERS = {
  async onedraw() {
    const { flush } = await import('/dist/cdn/tile-map.js');
    const image = await new Promise((resolve) => sheet().toBlob(resolve));
    const element = Object.assign(document.createElement('tile-map'), { resolveFile: () => image });
    element.style.cssText = `width: ${WIDTH}px; height: ${HEIGHT}px`;
    document.body.append(element);
    // Starts the renderer with another shader than the one that is timed.
    element.map = {
      width: 1,
      height: 1,
      tileWidth: 8,
      tileHeight: 8,
      tilesets: [],
      layers: [{ image }],
    };
    await element.drawComplete;
    return async (source, view) => {
      Object.assign(
        element,
        { view },
        typeof source === 'string' ? { src: new Blob([source]) } : { map: source },
      );
      await element.drawComplete;
      return {
        draw(view) {
          element.view = view;
          flush();
        },
        edit: (x, y, gid) => element.setTile(0, x, y, gid),
      };
    };
  },

  async TilemapGPULayer() {
    const { scene, step } = await startPhaser({ pixelArt: true });
    scene.textures.addCanvas('sheet', sheet());
    return async (text, view) => {
      scene.cache.tilemap.add('map', { format: 1, data: JSON.parse(text) });
      const map = scene.make.tilemap({ key: 'map' });
      const tileset = map.addTilesetImage('sheet');
      const layers = Array.from({ length: LAYERS }, (_, at) =>
        map.createLayer(at, tileset, 0, 0, true),
      );
      const draw = ({ x, y, zoom }) => {
        scene.cameras.main.setZoom(zoom).centerOn(x + WIDTH / zoom / 2, y + HEIGHT / zoom / 2);
        step(performance.now() / 1000);
      };
      draw(view);
      const edit = (x, y, gid) => {
        layers[0].putTileAt(gid, x, y);
        layers[0].generateLayerDataTexture();
      };
      return { draw, edit };
    };
  },

  async '@pixi/tilemap'() {
    const { Tilemap, settings } = await import('@pixi/tilemap');
    settings.use32bitIndex = true;
    const { pixi, renderer } = await startPixi();
    const { source } = pixi.Texture.from(sheet());
    source.scaleMode = 'nearest';
    return async (text, view) => {
      const { layers, width } = JSON.parse(text);
      const world = new pixi.Container();
      const fill = (tilemap, data) =>
        data.forEach((gid, at) => {
          if (!gid) return;
          const frame = {
            u: ((gid - 1) % COLUMNS) * TILE,
            v: Math.floor((gid - 1) / COLUMNS) * TILE,
          };
          tilemap.tile(0, (at % width) * TILE, Math.floor(at / width) * TILE, {
            ...frame,
            tileWidth: TILE,
            tileHeight: TILE,
          });
        });
      for (const { data } of layers) fill(world.addChild(new Tilemap([source])), data);
      const stage = new pixi.Container({ children: [world] });
      const draw = ({ x, y, zoom }) => {
        world.updateTransform({ x: -x * zoom, y: -y * zoom, scaleX: zoom, scaleY: zoom });
        renderer.render(stage);
      };
      draw(view);
      const edit = (x, y, gid) => {
        layers[0].data[y * width + x] = gid;
        fill(world.children[0].clear(), layers[0].data);
      };
      return { draw, edit };
    };
  },
};

export const ORIGIN = { x: 0, y: 0, zoom: 1 };
const all = (make, names = Object.keys(OPENERS)) =>
  Object.fromEntries(names.map((name) => [name, async () => make(await OPENERS[name]())]));
const OURS = ['onedraw'];

const inCode = (side, orientation) => ({
  orientation,
  width: side,
  height: side,
  tileWidth: TILE,
  tileHeight: orientation ? TILE / 2 : TILE,
  tilesets: [{ image: sheet(), tileHeight: TILE }],
  layers: gids(side).map((data) => ({ data })),
});

const pan = (
  name,
  source,
  { names, steps = 30, from = ORIGIN, travel = (frame) => frame % 20 } = {},
) => ({
  name,
  steps,
  contenders: all(async (load) => {
    const { draw } = await load(source(), from);
    return animation((time) =>
      draw({ ...from, x: from.x + travel(Math.round(time * 60)) / from.zoom }),
    );
  }, names),
});

const load = (name, source, names) => ({
  name,
  contenders: all((load) => {
    const made = source();
    return async () => void (await load(made, ORIGIN));
  }, names),
});

const whole = (side) => ({ x: 0, y: 0, zoom: HEIGHT / (side * TILE) });

export default [
  pan('Frame of 512 × 512', () => tiledJson(512)),
  {
    name: 'Draw of 512 × 512, without the display',
    steps: 40,
    contenders: all(async (load) => {
      const fence = readBackFence();
      const { draw } = await load(tiledJson(512), ORIGIN);
      return (step) => {
        draw({ ...ORIGIN, x: 1 + step });
        fence();
      };
    }),
  },
  pan('Frame of 64 × 64', () => inCode(64), { names: OURS }),
  pan('Frame of 4096 × 4096', () => inCode(4096), { names: OURS }),
  pan('Frame of 512 × 512, isometric', () => inCode(512, 'isometric'), {
    names: OURS,
    steps: 10,
    from: { x: 3600, y: 1600, zoom: 1 },
  }),
  pan('Frame of 512 × 512, all in view', () => tiledJson(512), { steps: 60, from: whole(512) }),
  pan('Frame of 512 × 512, a long pan at zoom 0.3', () => tiledJson(512), {
    steps: 120,
    from: { ...ORIGIN, zoom: 0.3 },
    travel: (frame) => frame * 10,
  }),
  pan('Frame of 4096 × 4096, all in view', () => inCode(4096), {
    names: OURS,
    steps: 60,
    from: whole(4096),
  }),
  load('Load 64 × 64 from JSON', () => tiledJson(64)),
  load('Load 512 × 512 from JSON', () => tiledJson(512)),
  load('Load 2048 × 2048 from JSON', () => tiledJson(2048), OURS),
  load('Load 4096 × 4096 from code', () => inCode(4096), OURS),
  {
    name: 'Edit one cell of 512 × 512',
    steps: 10,
    contenders: all(async (load) => {
      const { draw, edit } = await load(tiledJson(512), ORIGIN);
      const times = [];
      return async (step) => {
        await nextFrame();
        const start = performance.now();
        // One call is too short for the page's timer.
        let calls = 0;
        do edit(step, calls++ % 40, 1 + step);
        while (performance.now() - start < 1);
        times.push((performance.now() - start) / calls);
        draw(ORIGIN);
        return `the call itself: ${times.toSorted((a, b) => a - b)[times.length >> 1].toPrecision(2)}`;
      };
    }),
  },
];
