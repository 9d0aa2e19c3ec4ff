import { seededRandom } from '../../components/base/seeded-random.ts';
import { COIN_FLIPBOOKS } from '../../components/coin-field/look/coin-art.ts';
import { animation } from '../support/frames.js';
import { HEIGHT, startPhaser, startPixi, WIDTH } from '../support/peers.js';

const [FRAMES, JUMP, SHADOW] = [8, 16, 0.3];

/** One strip for all contenders, with a frame for each pixel of the coin. */
function strip(side) {
  const canvas = Object.assign(document.createElement('canvas'), {
    width: side * FRAMES,
    height: side,
  });
  const context = canvas.getContext('2d');
  for (let frame = 0; frame < FRAMES; frame++) {
    context.save();
    context.translate(frame * side, 0);
    COIN_FLIPBOOKS[0].paint(context, frame * 3, side);
    context.restore();
  }
  return canvas;
}

/** The same coins for all contenders, back to front. */
function layOut(count, size) {
  const random = seededRandom('bench');
  const column = (value) => Float32Array.from({ length: count }, value);
  const top = size + JUMP;
  const x = column(() => size / 2 + random() * (WIDTH - size));
  const y = column((_, at) => top + (at / count) * (HEIGHT - top));
  return {
    x,
    y,
    height: column(() => 0.3 + random() * 0.7),
    phase: column(random),
    spin: column(random),
  };
}

const pairs = ({ x, y }) =>
  Float32Array.from({ length: x.length * 2 }, (_, at) => (at % 2 ? y : x)[at >> 1]);

async function startField(properties) {
  const library = await import('/dist/cdn/coin-field.js');
  const field = Object.assign(document.createElement('coin-field'), {
    paused: true,
    ...properties,
  });
  field.style.cssText = `width: ${WIDTH}px; height: ${HEIGHT}px`;
  document.body.append(field);
  return { field, ...library };
}

export const contenders = (count, size, shadows) => ({
  async onedraw() {
    const src = await new Promise((resolve) => strip(size).toBlob(resolve));
    const look = { src, coinSize: size, jumpHeight: JUMP, jumpDuration: 1, spinDuration: 1 };
    const { field, flush, stats } = await startField({ ...look, shadow: shadows ? SHADOW : 0 });
    const { height, phase, spin, ...coins } = layOut(count, size);
    field.addCoins(pairs(coins), { height, phase, spin });
    await field.drawComplete;
    const held = (stats().batches.coins.gpuBytes / count).toFixed(1);
    return animation((time) => {
      field.currentTime = time;
      flush();
      return `${held} GPU bytes a coin`;
    });
  },

  async ParticleContainer() {
    const { pixi, renderer } = await startPixi();
    const { source } = pixi.Texture.from(strip(size));
    const textures = Array.from(
      { length: FRAMES },
      (_, frame) =>
        new pixi.Texture({ source, frame: new pixi.Rectangle(frame * size, 0, size, size) }),
    );
    const { x, y, height, phase, spin } = layOut(count, size);
    const make = (options) =>
      Array.from(
        x,
        (_, at) =>
          new pixi.Particle({ texture: textures[0], x: x[at], y: y[at], anchorX: 0.5, ...options }),
      );
    const below = shadows ? make({ anchorY: 0.5, scaleY: 0.3, tint: 0, alpha: SHADOW }) : [];
    const coins = make({ anchorY: 1 });
    const container = new pixi.ParticleContainer({
      dynamicProperties: { position: true, uvs: true },
      particles: below.concat(coins),
    });
    container.update();
    return animation((time) => {
      for (let at = 0; at < count; at++) {
        const t = (time + phase[at]) % 1;
        coins[at].y = y[at] - 4 * t * (1 - t) * height[at] * JUMP;
        coins[at].texture = textures[Math.floor(((time + spin[at]) % 1) * FRAMES)];
        if (shadows) below[at].texture = coins[at].texture;
      }
      renderer.render(container);
    });
  },

  async SpriteGPULayer() {
    const { scene, step } = await startPhaser();
    scene.textures.addSpriteSheet('coin', strip(size), { frameWidth: size, frameHeight: size });
    const layer = scene.add.spriteGPULayer('coin', shadows ? count * 2 : count);
    layer.setAnimations([{ name: 'spin', duration: 1000, frames: [...Array(FRAMES).keys()] }]);
    const { x, y, height, phase, spin } = layOut(count, size);
    const spinning = (at) => ({ x: x[at], animation: { base: 'spin', delay: spin[at] * 1000 } });
    const black = { tintTopLeft: 0, tintTopRight: 0, tintBottomLeft: 0, tintBottomRight: 0 };
    for (let at = 0; shadows && at < count; at++) {
      layer.addMember({ ...spinning(at), ...black, y: y[at], scaleY: 0.3, alpha: SHADOW });
    }
    for (let at = 0; at < count; at++) {
      const jump = { ease: 'Quad.easeOut', amplitude: -JUMP * height[at], duration: 500 };
      layer.addMember({
        ...spinning(at),
        originY: 1,
        y: { ...jump, base: y[at], delay: phase[at] * 1000 },
      });
    }
    return animation(step);
  },
});

const label = (count) => count.toLocaleString('en');

const frame = (count, steps, size = 8, shadows = false) => ({
  name: `Frame of ${label(count)} at ${size} px${shadows ? ', with shadows' : ''}`,
  steps,
  contenders: contenders(count, size, shadows),
});

/** A call on a field that is already showing. It reports its own time, without the redraw. */
const call = (name, count, prepare) => ({
  name: `${name}, in ${label(count)}`,
  contenders: {
    async onedraw() {
      const { field } = await startField({ count, coinSize: 2, shadow: 0 });
      await field.drawComplete;
      const run = prepare(field, count);
      return async () => {
        const start = performance.now();
        run();
        const own = performance.now() - start;
        await field.drawComplete;
        return `the call itself: ${own.toFixed(1)}`;
      };
    },
  },
});

const thousandTimes = (action) => () => {
  for (let at = 0; at < 1000; at++) action((at * 37) % WIDTH, (at * 91) % HEIGHT, at);
};

const CALLS = {
  'Set count': (field, count) => () => (field.count = count),
  'addCoins, as many again': (field, count) => {
    const positions = pairs(layOut(count, 2));
    return () => field.addCoins(positions);
  },
  'moveCoins, all': (field, count) => {
    const [ids, positions] = [field.coinIds, pairs(layOut(count, 2))];
    return () => field.moveCoins(ids, positions);
  },
  'moveCoins, 1,000 calls of one': (field) =>
    thousandTimes((x, y, at) => field.moveCoins(at * 41, { x, y })),
  'The first coinAt': (field) => () => field.coinAt(500, 400),
  'coinAt, 1,000 calls': (field) => {
    field.coinAt(0, 0);
    return thousandTimes((x, y) => field.coinAt(x, y));
  },
  'collectWithin, 1,000 calls': (field) => {
    field.coinAt(0, 0);
    return thousandTimes((x, y) => field.collectWithin(x, y, 4));
  },
};

export default [
  frame(1000, 60),
  frame(50_000, 20),
  frame(200_000, 8),
  frame(1_000_000, 3),
  frame(50_000, 10, 8, true),
  frame(5000, 20, 48),
  ...[50_000, 1_000_000].flatMap((count) =>
    Object.entries(CALLS).map(([name, prepare]) => call(name, count, prepare)),
  ),
];
