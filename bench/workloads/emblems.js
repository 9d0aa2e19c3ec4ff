import {
  banners,
  format,
  fromSeed,
  palette,
  toSvg,
} from '../../components/club-emblem/design/index.ts';
import { SYMBOLS } from '../../components/club-emblem/design/parts/symbols.ts';
import { nextFrame } from '../support/frames.js';

const emblems = () => [...document.querySelectorAll('club-emblem')];
const drawn = (elements = emblems()) => Promise.all(elements.map((emblem) => emblem.drawComplete));
const seeds = (count, from = 0) => Array.from({ length: count }, (_, at) => `Club ${from + at}`);
const newColor = (at) => palette[(at * 7) % palette.length].name;

function setSize(size) {
  const style = `club-emblem, svg { width: ${size}px; height: ${size}px }`;
  document.head.insertAdjacentHTML('beforeend', `<style>${style}</style>`);
}

/** The same picture with each `<use>` written out, which browsers lay out and paint faster. */
function withoutUse(markup) {
  const followed = markup.match(/<textPath href="#([^"]+)"/)?.[1];
  const paths = new Map(
    [...markup.matchAll(/<path d="([^"]+)" id="([^"]+)"\/>/g)].map(([, d, id]) => [id, d]),
  );
  return markup
    .replace(/<path d="[^"]+" id="([^"]+)"\/>/g, (path, id) => (id === followed ? path : ''))
    .replace(/<use href="#([^"]+)"/g, (_, id) => `<path d="${paths.get(id)}"`)
    .replace(/ y="([^"]+)"/g, ' transform="translate(0 $1)"');
}

const svgs = (designs) =>
  designs.map((design, at) => withoutUse(toSvg(design, { id: `e${at}` }))).join('');

const WAYS_IN = {
  seed: (seed) => `seed="${seed}"`,
  code: (seed) => `code="${format(fromSeed(seed))}"`,
  attributes: (seed) =>
    Object.entries(fromSeed(seed))
      .map(([key, value]) => `${key.replace('Color', '-color')}="${value}"`)
      .join(' '),
};

const tags = (names, { way = 'seed', loading = 'eager' } = {}) =>
  names
    .map((seed) => `<club-emblem loading="${loading}" ${WAYS_IN[way](seed)}></club-emblem>`)
    .join('');

let library;

async function show(markup) {
  library ??= await import('/dist/cdn/club-emblem.js');
  document.body.innerHTML = markup;
  if (markup.includes('"eager"')) await drawn();
  else await nextFrame();
  return `${library.stats().draws} draw of ${library.stats().elements}`;
}

async function clear() {
  await nextFrame();
  document.body.replaceChildren();
}

/** Peers get their markup ready-made. A warm start has shown other emblems of the same size. */
const mount = (name, count, size, { cold = false, ...how } = {}) => ({
  name,
  contenders: {
    async onedraw() {
      setSize(size);
      if (!cold) await show(tags(seeds(Math.min(count, 200), 1e6))).then(clear);
      const markup = tags(seeds(count), how);
      return () => show(markup);
    },
    async 'inline SVG'() {
      setSize(size);
      const markupFor = (names) => svgs(names.map((seed) => fromSeed(seed)));
      if (!cold) {
        document.body.innerHTML = markupFor(seeds(Math.min(count, 200), 1e6));
        await nextFrame().then(clear);
      }
      const markup = markupFor(seeds(count));
      return () => void (document.body.innerHTML = markup);
    },
  },
});

/** The fewest attribute changes that turn the page's SVGs into those of `markup`. */
function attributeChanges(markup) {
  const template = Object.assign(document.createElement('template'), { innerHTML: markup });
  const present = document.body.querySelectorAll('*');
  return [...template.content.querySelectorAll('*')].flatMap((wanted, at) =>
    [...wanted.attributes]
      .filter(({ name, value }) => present[at].getAttribute(name) !== value)
      .map(({ name, value }) => [present[at], name, value]),
  );
}

const designs = (count) => seeds(count).map((seed) => fromSeed(seed));

const recolour = (name, changed, apply) => ({
  name,
  contenders: {
    async onedraw() {
      setSize(32);
      await show(tags(seeds(1000), { way: 'code' }));
      const chosen = emblems().slice(0, changed);
      return async () => {
        apply(chosen);
        await drawn(chosen);
        return `${library.stats().draws} draw of ${library.stats().elements}`;
      };
    },
    'inline SVG'() {
      setSize(32);
      document.body.innerHTML = svgs(designs(1000));
      const after = designs(1000).map((design, at) =>
        at < changed ? { ...design, primaryColor: newColor(at + 1) } : design,
      );
      const changes = attributeChanges(svgs(after));
      return () => changes.forEach(([element, name, value]) => element.setAttribute(name, value));
    },
  },
});

const byProperty = (chosen) =>
  chosen.forEach((emblem, at) => (emblem.primaryColor = newColor(at + 1)));
const byAttribute = (chosen) =>
  chosen.forEach((emblem, at) => emblem.setAttribute('primary-color', newColor(at + 1)));

const afterMount = (name, steps, step) => ({
  name,
  steps,
  contenders: {
    async onedraw() {
      setSize(32);
      await show(tags(seeds(1000)));
      return step;
    },
    'inline SVG'() {
      setSize(32);
      document.body.innerHTML = svgs(designs(1000));
      return step;
    },
  },
});

const clubName = (at) =>
  `${['North', 'Raven', 'Silver', 'Kings', 'Oak'][at % 5]}${['ford', 'bridge', 'haven'][at % 3]} ${at}`;
const namedDesigns = (count, from = 0) =>
  seeds(count, from).map((seed, at) => ({
    ...fromSeed(seed),
    banner: banners[at % 8],
    text: clubName(from + at),
  }));

/** Mounts crests that all have a different text, after some others to warm up. */
const mountNamed = (name, count, size) => {
  const contender = (markupOf, put) => async () => {
    setSize(size);
    document.body.style.fontFamily = 'sans-serif';
    await put(markupOf(namedDesigns(100, 1e4)));
    await clear();
    const markup = markupOf(namedDesigns(count));
    return () => put(markup);
  };
  const tag = (design) => `<club-emblem loading="eager" code="${format(design)}"></club-emblem>`;
  return {
    name,
    contenders: {
      onedraw: contender((designs) => designs.map(tag).join(''), show),
      'inline SVG with textPath': contender(
        svgs,
        (markup) => void (document.body.innerHTML = markup),
      ),
    },
  };
};

/** A logo of several colours, different for every number. */
const logoSvg = (at) =>
  new Blob([toSvg(fromSeed(`Logo ${at}`), { size: 512 })], { type: 'image/svg+xml' });

const iconSvg = (at) => {
  const { path } = SYMBOLS[at % SYMBOLS.length];
  const markup = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 24 24"><path d="${path}"/></svg>`;
  return new Blob([markup], { type: 'image/svg+xml' });
};

async function logoPng(at) {
  const image = Object.assign(new Image(), { src: URL.createObjectURL(logoSvg(at)) });
  await image.decode();
  const canvas = new OffscreenCanvas(1024, 1024);
  canvas.getContext('2d').drawImage(image, 0, 0, 1024, 1024);
  return canvas.convertToBlob();
}

/** From files in memory to crests on the page. No peer does this, so `<img>` shows the floor. */
function importSymbols(name, count, size, makeFile, symbolMode = 'mono') {
  const contender = (put) => async () => {
    setSize(size);
    await put([await makeFile(1e4)]);
    await clear();
    const files = await Promise.all(Array.from({ length: count }, (_, at) => makeFile(at)));
    return () => put(files);
  };
  const make = (tag, properties) =>
    document.body.appendChild(Object.assign(document.createElement(tag), properties));
  return {
    name,
    contenders: {
      onedraw: contender(async (files) => {
        library ??= await import('/dist/cdn/club-emblem.js');
        await drawn(
          files.map((symbolSrc) =>
            make('club-emblem', { symbolSrc, symbolMode, loading: 'eager' }),
          ),
        );
      }),
      'the bare file in an <img>': contender(async (files) => {
        const images = files.map((file) =>
          make('img', { src: URL.createObjectURL(file), width: size }),
        );
        await Promise.all(images.map((image) => image.decode()));
      }),
    },
  };
}

export default [
  { name: 'Nothing (the cost of the fence)', contenders: { empty: () => () => {} } },
  mount('Mount 1,000 by seed', 1000, 32),
  mount('Mount 1,000 by code', 1000, 32, { way: 'code' }),
  mount('Mount 1,000 by attributes', 1000, 32, { way: 'attributes' }),
  mount('Mount 1,000 with library start', 1000, 32, { cold: true }),
  recolour('Recolour 1,000 by property', 1000, byProperty),
  recolour('Recolour 1,000 by attribute', 1000, byAttribute),
  recolour('Recolour one of 1,000', 1, byProperty),
  afterMount('Reverse the order of 1,000', 1, () => {
    document.body.append(...[...document.body.children].reverse());
  }),
  afterMount('Scroll frame over 1,000', 40, (step) => {
    document.body.style.height = '2000px';
    scrollTo(0, step * 3);
    return nextFrame().then(() => {});
  }),
  mount('Mount 20', 20, 32),
  mount('Mount 20 with library start', 20, 32, { cold: true }),
  mount('Mount 60 at 128 px', 60, 128),
  mount('Mount one at 768 px', 1, 768),
  mount('Mount 5,000 at 14 px', 5000, 14),
  mount('Mount 5,000 lazily at 64 px', 5000, 64, { loading: 'lazy' }),
  mountNamed('Mount 500 named at 44 px', 500, 44),
  mountNamed('Mount 60 named at 128 px', 60, 128),
  importSymbols('Import an SVG icon', 1, 256, iconSvg),
  importSymbols('Import a 1,024 px PNG logo in one ink', 1, 256, logoPng),
  importSymbols('Import a 1,024 px PNG logo in colour', 1, 256, logoPng, 'color'),
  importSymbols('Import 200 SVG icons', 200, 64, iconSvg),
  importSymbols('Import 200 SVG logos in one ink', 200, 64, logoSvg),
  importSymbols('Import 200 SVG logos in colour', 200, 64, logoSvg, 'color'),
];
