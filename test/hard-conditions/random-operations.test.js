import { expect } from 'chai';
import { seededRandom } from '../../components/base/seeded-random.ts';
import { drive } from '../support/driver.js';
import { heldBytes, liveObjects } from '../support/gl-spy.js';
import { allDrawn, frames, mount, record, times, until } from '../support/page.js';
import { allFreed, expectPictures, referencePictures } from './checks.js';
import { addAllKinds, create, resize, serveOne, sourceAttribute, TAGS } from './kinds.js';

const MOST_AT_ONCE = 12;
const PER_FRAME = 100;
const COMMON = {
  loading: ['eager', 'lazy'],
  paused: [''],
  hidden: [''],
  'current-time': [0.3, 9, 'soon'],
  alt: ['', 'A'],
};
const ATTRIBUTES = {
  'club-emblem': {
    seed: ['a', 'b', 'c'],
    text: ['A', 'United'],
    'trim-color': ['currentColor', 'red', '?'],
    wave: [1],
  },
  'coin-field': {
    count: [0, 5, 2000],
    view: ['5 5 2'],
    collectible: [''],
    metal: ['silver'],
    'motion-blur': [1],
  },
  'tile-map': { view: ['0 0 3', '9 9 0.5'], controls: [''], 'motion-vectors': ['camera'] },
  'skinned-avatar': {
    'animation-name': ['Slide', 'None'],
    autoplay: [''],
    shapes: ['wide:1'],
    'camera-controls': [''],
  },
};

const sources = {};

/** Returns the codes of the fatal errors that were met. */
async function churn(seed, count) {
  const random = seededRandom(seed);
  const pick = (list) => list[Math.floor(random() * list.length)];
  const parents = times(3, () => mount());
  const [elements, fatal] = [[], new Set()];
  const add = () => {
    if (elements.length >= MOST_AT_ONCE) return;
    const tag = pick(TAGS);
    elements.push(pick(parents).appendChild(create(tag, pick(sources[tag]))));
    elements.at(-1).addEventListener('error', (event) => event.fatal && fatal.add(event.code));
  };
  const change = (element) => {
    const [name, values] = pick(Object.entries({ ...COMMON, ...ATTRIBUTES[element.localName] }));
    const value = pick([...values, null]);
    if (value === null) element.removeAttribute(name);
    else element.setAttribute(name, value);
  };
  const move = (element) => pick(parents).prepend(element);
  const operations = [
    add,
    add,
    change,
    change,
    change,
    move,
    move,
    (element) => element.remove(),
    (element) => resize(element, pick([0, 17, 40, 64]), pick([23, 48])),
    (element) =>
      element.setAttribute(sourceAttribute(element.localName), pick(sources[element.localName])),
    (element) => random() < 0.3 && elements.splice(elements.indexOf(element), 1)[0].remove(),
  ];
  for (let step = 1; step <= count; step++) {
    (elements.length > 0 ? pick(operations) : add)(pick(elements));
    if (step % PER_FRAME === 0) await frames(1);
    if (step % 1000 === 0) await allDrawn(elements).catch(() => {});
  }
  for (const element of [...elements, ...parents]) element.remove();
  await allFreed();
  return [...fatal];
}

describe('10,000 random mounts, moves, resizes, changes and removals', function () {
  this.timeout(240_000);
  before(async () => {
    for (const tag of TAGS) {
      const good = await Promise.all(times(3, (variant) => serveOne(tag, { variant })));
      sources[tag] = [...good, ...good, '', '/files/missing'];
    }
  });

  it('end with GPU bytes, listeners and heap at their baseline', async () => {
    const uncaught = ['error', 'unhandledrejection'].map((type) => record(window, type));
    const expected = await referencePictures();
    // Code is fetched and compiled, and the page's shared observers are made, once.
    await churn('warm-up', 10_000);
    const [objects, bytes] = [liveObjects.size, heldBytes()];
    const baseline = await drive('heap', { optional: true });

    expect(await churn('operations', 10_000)).to.eql(['fetch-failed']);
    expect([liveObjects.size, heldBytes()]).to.eql([objects, bytes]).and.to.eql([1, 4]);
    expect(uncaught.flat()).to.eql([]);
    const elements = await addAllKinds(mount());
    await allDrawn(elements);
    expectPictures(elements, expected);
    elements.splice(0)[0].parentNode.remove();
    await allFreed();

    let heap;
    await until(async () => (heap = await drive('heap')).nodes <= baseline.nodes + 10);
    expect(heap.listeners).to.be.at.most(baseline.listeners);
    // The margin is for code that the engine is still optimising.
    expect(heap.bytes - baseline.bytes).to.be.below(600_000);
  });
});
