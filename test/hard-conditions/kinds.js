import { slider } from '../components/skinned-avatar/models.js';
import { freshUrl, paintedBlob, serve } from '../support/files.js';

export const TAGS = ['club-emblem', 'coin-field', 'tile-map', 'skinned-avatar'];
const COLORS = ['#e11', '#1a1', '#22e'];

const disc = (variant) =>
  paintedBlob(32, 32, (context) => {
    context.fillStyle = COLORS[variant];
    context.ellipse(16, 16, 14, 14 - variant * 4, 0, 0, 7);
    context.fill();
  });

const TMX = `<map orientation="orthogonal" width="2" height="2" tilewidth="16" tileheight="16" backgroundcolor="#102030">
  <tileset firstgid="1" name="disc" tilewidth="16" tileheight="16"><image source="disc.png" width="32" height="32"/></tileset>
  <layer name="ground" width="2" height="2"><data encoding="csv">1,2,3,4</data></layer>
</map>`;

/** Each kind's files by name, the one for `src` first. There are three variants that look different. */
const FILES = {
  'club-emblem': async (variant) => ({ 'logo.png': await disc(variant) }),
  'coin-field': async (variant) => ({ 'coin.png': await disc(variant) }),
  'tile-map': async (variant) => ({ 'map.tmx': new Blob([TMX]), 'disc.png': await disc(variant) }),
  'skinned-avatar': async (variant) => {
    const { json, bin } = slider();
    json.buffers[0].uri = 'model.bin';
    json.materials[0].pbrMetallicRoughness.baseColorFactor = [0, 1, 2, variant].map(
      (at) => +(at === variant),
    );
    return { 'model.gltf': new Blob([JSON.stringify(json)]), 'model.bin': bin };
  },
};

/** Serves a kind's files from a new folder, and returns their URLs. */
export async function serveFiles(tag, { variant = 0, delay = 0 } = {}) {
  const folder = freshUrl('');
  const files = Object.entries(await FILES[tag](variant));
  return Promise.all(files.map(([name, blob]) => serve(folder + name, blob, delay)));
}

export const serveOne = async (tag, options) => (await serveFiles(tag, options))[0];

export const sourceAttribute = (tag) => (tag === 'club-emblem' ? 'symbol-src' : 'src');

const ATTRIBUTES = {
  'club-emblem': { seed: 'Rovers', banner: '1', text: 'Rovers' },
  'coin-field': { count: 12, seed: 1, 'coin-size': 12 },
};

/** A paused element, 64 pixels square. Its size is set as a strict policy allows. */
export function create(tag, source, page = document) {
  const element = page.createElement(tag);
  const attributes = { ...ATTRIBUTES[tag], paused: '', [sourceAttribute(tag)]: source };
  for (const entry of Object.entries(attributes)) element.setAttribute(...entry);
  return resize(element, 64, 64);
}

export function resize(element, width, height) {
  Object.assign(element.style, { width: `${width}px`, height: `${height}px` });
  return element;
}

/** Puts one of each kind into a parent. */
export async function addAllKinds(parent, options, page) {
  const sources = await Promise.all(TAGS.map((tag) => serveOne(tag, options)));
  const elements = TAGS.map((tag, at) => create(tag, sources[at], page));
  parent.append(...elements);
  return elements;
}
