/** Puts TMX, TSX and TX files into the shape of Tiled's JSON, so that one reader serves both. */
import { compact, type Json } from '../../model/fields.js';
import { checkNesting } from '../../model/limits.js';
import { decodeBase64 } from './base64.js';
import { dataText, parseXml } from './parse-xml.js';

const NUMBERS = new Set(
  `x y width height id gid firstgid tilewidth tileheight hexsidelength parallaxoriginx
  parallaxoriginy nextlayerid nextobjectid compressionlevel spacing margin tilecount columns opacity
  offsetx offsety parallaxx parallaxy rotation probability tileid duration tile pixelsize skewx
  skewy`.split(/\s+/),
);
const BOOLEANS = new Set(
  `infinite visible locked repeatx repeaty wrap bold italic underline strikeout kerning hflip vflip
  dflip rotate preferuntransformed`.split(/\s+/),
);

const isTrue = (text: string) => text === '1' || text === 'true';
/** What isn't a number stays text, so that the error about it can show it. */
const toNumber = (text: string) => (Number.isFinite(Number(text)) ? Number(text) : text);

function attributes(element: Element): Json {
  return Object.fromEntries(
    element.getAttributeNames().map((name) => {
      const text = element.getAttribute(name)!;
      return [name, NUMBERS.has(name) ? toNumber(text) : BOOLEANS.has(name) ? isTrue(text) : text];
    }),
  );
}

function children(parent: Element | undefined, ...tags: string[]): Element[] {
  const found = [];
  for (let child = parent?.firstElementChild; child; child = child.nextElementSibling)
    if (tags.includes(child.tagName)) found.push(child);
  return found;
}

const first = (parent: Element, tag: string) => children(parent, tag).at(0);

function one<T>(parent: Element, tag: string, convert: (child: Element) => T): T | undefined {
  const child = first(parent, tag);
  return child && convert(child);
}

function many<T>(parent: Element | undefined, tag: string, convert: (child: Element) => T) {
  const found = children(parent, tag);
  return found.length > 0 ? found.map((child) => convert(child)) : undefined;
}

function property(element: Element, depth = 0): Json {
  checkNesting(depth, 'a custom property');
  const type = element.getAttribute('type') ?? 'string';
  const text = () => element.getAttribute('value') ?? element.textContent;
  const inner = (child: Element) => property(child, depth + 1);
  let value: unknown;
  if (type === 'class') {
    const members = children(first(element, 'properties'), 'property').map(inner);
    value = Object.fromEntries(members.map((member) => [member.name as string, member.value]));
  } else if (type === 'list') value = children(element, 'item').map(inner);
  else if (type === 'bool') value = isTrue(text());
  else value = ['int', 'float', 'object'].includes(type) ? toNumber(text()) : text();
  return compact({ ...attributes(element), type, value });
}

/** An element's attributes and custom properties, with whatever else is given and defined. */
function record(element: Element, more: Json = {}): Json {
  const properties = many(first(element, 'properties'), 'property', property);
  return { ...attributes(element), ...compact({ properties, ...more }) };
}

function image(parent: Element): Json {
  const element = first(parent, 'image');
  if (!element) return {};
  const { source, trans, width, height, format = 'png' } = attributes(element);
  const embedded = one(element, 'data', (data) => {
    const type = format === 'svg' ? 'image/svg+xml' : `image/${format as string}`;
    return new Blob([decodeBase64(dataText(data), 'An embedded image')], { type });
  });
  return {
    image: source || embedded,
    imagewidth: width,
    imageheight: height,
    transparentcolor: trans,
  };
}

const points = (element: Element) =>
  (element.getAttribute('points')?.match(/\S+/g) ?? []).map((pair) => {
    const [x, y] = pair.split(',').map(toNumber);
    return { x, y };
  });

function object(element: Element): Json {
  if (!element.firstElementChild) return attributes(element);
  return record(element, {
    ellipse: one(element, 'ellipse', () => true),
    capsule: one(element, 'capsule', () => true),
    point: one(element, 'point', () => true),
    polygon: one(element, 'polygon', points),
    polyline: one(element, 'polyline', points),
    text: one(element, 'text', (text) => ({ ...attributes(text), text: text.textContent })),
  });
}

/** CSV stays text, which Tiled's JSON never has, so that it can go straight into a typed array. */
function layerData(element: Element): Json {
  const content = (holder: Element) =>
    element.getAttribute('encoding')
      ? dataText(holder)
      : children(holder, 'tile').map((tile) => Number(tile.getAttribute('gid')));
  const chunks = many(element, 'chunk', (chunk) => ({
    ...attributes(chunk),
    data: content(chunk),
  }));
  return { ...attributes(element), ...(chunks ? { chunks } : { data: content(element) }) };
}

function layer(element: Element, depth = 0): Json {
  const type = element.tagName;
  if (type === 'group') return record(element, { type, layers: layers(element, depth + 1) });
  if (type === 'imagelayer') return record(element, { type, ...image(element) });
  if (type === 'objectgroup')
    return record(element, { type, objects: children(element, 'object').map(object) });
  return record(element, { ...one(element, 'data', layerData), type: 'tilelayer' });
}

function layers(parent: Element, depth: number): Json[] {
  checkNesting(depth, 'a group layer');
  const found = children(parent, 'layer', 'objectgroup', 'imagelayer', 'group');
  return found.map((child) => layer(child, depth));
}

const tile = (element: Element) =>
  record(element, {
    ...image(element),
    terrain: element
      .getAttribute('terrain')
      ?.split(',')
      .map((corner) => (corner === '' ? -1 : toNumber(corner))),
    objectgroup: one(element, 'objectgroup', layer),
    animation: many(first(element, 'animation'), 'frame', attributes),
  });

function wangTile(element: Element): Json {
  const text = element.getAttribute('wangid') ?? '';
  // Before Tiled 1.5 it was one hexadecimal number, with the first colour in the lowest digit.
  const wangid = text.startsWith('0x')
    ? Array.from({ length: 8 }, (_, at) => (Number(text) >>> (at * 4)) & 15)
    : text.split(',').map(toNumber);
  return { ...attributes(element), wangid };
}

const wangSet = (element: Element) =>
  record(element, {
    colors: many(element, 'wangcolor', record),
    cornercolors: many(element, 'wangcornercolor', record),
    edgecolors: many(element, 'wangedgecolor', record),
    wangtiles: children(element, 'wangtile').map(wangTile),
  });

const editorSettings = (element: Element) =>
  compact({
    chunksize: one(element, 'chunksize', attributes),
    export: one(element, 'export', attributes),
  });

const tileset = (element: Element) =>
  record(element, {
    ...image(element),
    tileoffset: one(element, 'tileoffset', attributes),
    grid: one(element, 'grid', attributes),
    transformations: one(element, 'transformations', attributes),
    editorsettings: one(element, 'editorsettings', editorSettings),
    terrains: many(first(element, 'terraintypes'), 'terrain', record),
    wangsets: many(first(element, 'wangsets'), 'wangset', wangSet),
    tiles: many(element, 'tile', tile),
  });

/** Undefined for XML that isn't Tiled's. Throws a SyntaxError if it is not well formed. */
export function xmlToJson(text: string): Json | undefined {
  const root = parseXml(text);
  const type = root.tagName;
  if (type === 'tileset') return { ...tileset(root), type };
  if (type === 'template')
    return { type, tileset: one(root, 'tileset', tileset), object: one(root, 'object', object) };
  if (type !== 'map') return undefined;
  return record(root, {
    type,
    editorsettings: one(root, 'editorsettings', editorSettings),
    tilesets: children(root, 'tileset').map(tileset),
    layers: layers(root, 0),
  });
}
