import { fromSeed, toSvg } from '../../components/club-emblem/design/index.ts';
import { animation } from '../support/frames.js';
import { mount, times } from '../support/page.js';
import { mascot, MASCOTS, VIEWERS } from './avatars.js';
import { contenders as coinContenders } from './coins.js';
import { OPENERS, ORIGIN, tiledJson } from './tile-maps.js';

const OURS = {
  map: 'onedraw',
  coins: 'onedraw',
  avatars: 'onedraw',
  emblem: (seed) => mount('club-emblem', [32, 32], { seed }).drawComplete,
};
const PEERS = {
  map: 'TilemapGPULayer',
  coins: 'ParticleContainer',
  avatars: '<model-viewer>',
  emblem: (seed) =>
    document.body.insertAdjacentHTML('beforeend', toSvg(fromSeed(seed), { size: 32 })),
};

/** A map with coins over it, and beside them a column of avatars and emblems. Gives its frame. */
async function build(parts, { avatars, emblems, coins }, src, json) {
  const lastToCorner = () =>
    Object.assign(document.body.lastElementChild.style, {
      position: 'absolute',
      inset: '0 auto auto 0',
    });
  document.body.style.paddingLeft = '1024px';
  const map = await (await OPENERS[parts.map]())(json, ORIGIN);
  lastToCorner();
  const coinStep = await coinContenders(coins, 16, false)[parts.coins]();
  lastToCorner();
  const poseAvatars = await (await VIEWERS[parts.avatars]())(src, avatars, 128, MASCOTS.camera);
  await Promise.all(times(emblems, parts.emblem));
  const step = await animation((time) => {
    map.draw({ ...ORIGIN, x: Math.round(time * 60) });
    poseAvatars(time);
  });
  return (frame) => Promise.all([step(frame), coinStep(frame)]).then(() => '');
}

const both = (make) =>
  Object.fromEntries(
    Object.entries({ onedraw: OURS, 'the peers together': PEERS }).map(([name, parts]) => [
      name,
      async () => {
        if (parts === OURS) await import('/dist/cdn/club-emblem.js');
        const files = [await mascot(1)(), tiledJson(128)];
        return make((amounts) => build(parts, amounts, ...files));
      },
    ]),
  );

const PAGES = {
  'a small mixed page': { avatars: 1, emblems: 8, coins: 50 },
  'a full mixed page': { avatars: 8, emblems: 64, coins: 5000 },
};

export default Object.entries(PAGES).flatMap(([name, amounts]) => [
  { name: `Frame of ${name}`, steps: 20, contenders: both((open) => open(amounts)) },
  { name: `Load ${name}`, contenders: both((open) => async () => void (await open(amounts))) },
]);
