import { island } from '../../stories/tile-map/island.ts';
import { mascotFile } from '../../stories/skinned-avatar/mascot/mascot.ts';
import { animation, readBackFence } from '../support/frames.js';
import { mount, times } from '../support/page.js';
import { HEIGHT, WIDTH } from '../support/peers.js';

/** Each gives its elements, and what moves one of them to a time. */
const SCENES = {
  '100 rippling, turning emblems at 96 px': () => [
    times(100, (seed) => mount('club-emblem', [96, 96], { seed, banner: seed % 8, wave: 1 })),
    (time) => ({ currentTime: time, turn: time * 40 }),
  ],
  '5,000 coins': () => [
    [mount('coin-field', [WIDTH, HEIGHT], { count: 5000 })],
    (time) => ({ currentTime: time }),
  ],
  'a map': () => [
    [mount('tile-map', [WIDTH, HEIGHT], { map: island(256, 256, 1).map })],
    (time) => ({ view: { x: 1200 + time * 480, y: 1500, zoom: 1 } }),
  ],
  '12 mascots at 200 px': async () => {
    const src = await mascotFile();
    return [
      times(12, () => mount('skinned-avatar', [200, 200], { src, animationName: 'Dance' })),
      (time) => ({ currentTime: time }),
    ];
  },
};

const contender = (scene, options, bare) => async () => {
  const fence = readBackFence();
  const { flush, stats } = await import('/dist/cdn/index.js');
  const [elements, stateAt] = await scene();
  await Promise.all(
    elements.map((element) => Object.assign(element, { paused: true }, options).drawComplete),
  );
  const draw = (time) => {
    for (const element of elements) Object.assign(element, stateAt(time));
    flush();
    fence();
    return `${stats().draws} draws`;
  };
  const displayed = await animation(draw);
  return bare ? (step) => draw(step / 60) : displayed;
};

const modes = (name, scene, bare) => ({
  name,
  steps: bare ? 60 : 20,
  contenders: {
    vectors: contender(scene, { motionVectors: 'always' }, bare),
    off: contender(scene, {}, bare),
    blur: contender(scene, { motionBlur: 0.5 }, bare),
  },
});

export default [
  ...Object.entries(SCENES).map(([name, scene]) => modes(`Frame of ${name}`, scene)),
  // A map's frame can be shorter than the display's, which would hide the difference.
  modes('Draw of a map, without the display', SCENES['a map'], true),
];
