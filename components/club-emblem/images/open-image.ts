import { decodeImage } from '../../base/files/decode-image.js';
import { OnedrawError } from '../../base/onedraw-error.js';

export type OpenImage = ImageBitmap | HTMLImageElement;

/** The longer side that an SVG is given. One with no size or viewBox gets a page large enough. */
const SVG_SIDE = 1024;
const SIZELESS_SIDE = 4096;

/** Where art is placed by percentages, so large a page would dwarf its text and strokes. */
const PLACED_BY_SHARE = /<(?:text|circle|ellipse)\s[^<>]*?\bc?[xy]\s*=\s*["'][\d.]+%/;
const BROWSER_SIDE = 300;
/** The encodings, by their byte order marks, in which markup is not ASCII. */
const WIDE_ENCODINGS: Partial<Record<string, string>> = {
  '255,254': 'utf-16le',
  '254,255': 'utf-16be',
};

const ATTRIBUTE = /\s+([^\s=<>]+)\s*=\s*("[^"]*"|'[^']*')/g;
const ROOT = new RegExp(
  `<!--[^]*?(?:-->|$)|<(?:\\w+:)?svg(?<list>(?:${ATTRIBUTE.source})*)(?=\\s*/?>)`,
  'dg',
);
const NAMESPACES = {
  xmlns: '"http://www.w3.org/2000/svg"',
  'xmlns:xlink': '"http://www.w3.org/1999/xlink"',
};

/** The root's attributes, with what a page supplies for inline SVG: namespaces and a size. */
function standalone(list: string, file: string): string {
  const given = [...list.matchAll(ATTRIBUTE)].map(([, name, value]) => [name, value] as const);
  const attributes: Partial<Record<string, string>> = {
    ...NAMESPACES,
    ...Object.fromEntries(given),
  };
  const [, , across, down] = (attributes.viewBox ?? '')
    .slice(1, -1)
    .trim()
    .split(/[\s,]+/)
    .map(Number);
  const [ownWidth, ownHeight] = [attributes.width, attributes.height].map((side) =>
    /^.\s*[\d.]+[^%]*$/.test(side ?? ''),
  );
  const resize = (width: number, height: number) =>
    Object.assign(attributes, { width: `"${Math.ceil(width)}"`, height: `"${Math.ceil(height)}"` });
  const scale = SVG_SIDE / Math.max(across, down);
  if (across > 0 && down > 0) resize(across * scale, down * scale);
  else if (!ownWidth || !ownHeight) {
    const side = PLACED_BY_SHARE.test(file) ? BROWSER_SIDE : SIZELESS_SIDE;
    resize(side, side);
  }
  return Object.entries(attributes)
    .map(([name, value]) => ` ${name}=${value}`)
    .join('');
}

/** A file's first two bytes. */
export const signatureOf = async (file: Blob) =>
  new Uint8Array(await file.slice(0, 2).arrayBuffer()).join();

/** A file's bytes, with any UTF-16 turned into UTF-8. */
async function narrowBytes(file: Blob) {
  const bytes = new Uint8Array(await file.arrayBuffer());
  const encoding = WIDE_ENCODINGS[await signatureOf(file)];
  if (!encoding) return bytes;
  const text = new TextDecoder(encoding).decode(bytes);
  return new TextEncoder().encode(text.replace(/^<\?xml.*?\?>/s, ''));
}

/** The file as an SVG image, if that is what it holds, whatever type it came with. */
async function asSvg(file: Blob): Promise<Blob | undefined> {
  const bytes = await narrowBytes(file);
  const read = (from: number, to: number) => new TextDecoder().decode(bytes.subarray(from, to));
  if (!/^\s*<(?!html|!doctype html)/i.test(read(0, 1024))) {
    return file.type.includes('svg') ? file : undefined;
  }
  const type = 'image/svg+xml';
  // One character a byte, so that the rest of the file stays as it is in any encoding.
  const text = new TextDecoder('latin1').decode(bytes);
  for (const match of text.matchAll(ROOT)) {
    const [from, to] = match.indices?.groups?.list ?? [];
    if (from === undefined || to === undefined) continue;
    const prologue = bytes.subarray(text.indexOf('<'), from);
    return new Blob([prologue, standalone(read(from, to), text), bytes.subarray(to)], { type });
  }
  return new Blob([bytes], { type });
}

function dataUrl(file: Blob) {
  return new Promise<string>((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result as string);
    reader.onerror = reject;
    reader.readAsDataURL(file);
  });
}

/** An SVG stays an `<img>`, which is sharp at any size, runs no script and fetches nothing. */
export async function openImage(file: Blob, name: string): Promise<OpenImage> {
  const svg = await asSvg(file);
  if (!svg) return decodeImage(file, name);
  const image = new Image();
  // From a blob: URL, one with a foreignObject can be drawn, but its pixels can't be read.
  const scheme = (await svg.text()).includes('foreignObject') ? 'data:' : 'blob:';
  image.src = scheme === 'data:' ? await dataUrl(svg) : URL.createObjectURL(svg);
  try {
    await image.decode();
    return image;
  } catch (cause) {
    const message = `${name} couldn't be read as an image: it is not well-formed SVG, or the page's img-src policy lacks ${scheme}. Check the file.`;
    throw new OnedrawError('invalid-image', message, { cause });
  } finally {
    URL.revokeObjectURL(image.src);
  }
}
