import { decodeImage } from '../../base/files/decode-image.js';
import { OnedrawError } from '../../base/onedraw-error.js';

export type OpenImage = ImageBitmap | HTMLImageElement;

/** The longer side that an SVG is given. One with no size or viewBox gets a page large enough. */
const SVG_SIDE = 1024;
const SIZELESS_SIDE = 4096;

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
function standalone(list: string): string {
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
  else if (!ownWidth || !ownHeight) resize(SIZELESS_SIDE, SIZELESS_SIDE);
  return Object.entries(attributes)
    .map(([name, value]) => ` ${name}=${value}`)
    .join('');
}

/** The file as an SVG image, if that is what it holds, whatever type it came with. */
async function asSvg(file: Blob): Promise<Blob | undefined> {
  const bytes = new Uint8Array(await file.arrayBuffer());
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
    return new Blob([prologue, standalone(read(from, to)), bytes.subarray(to)], { type });
  }
  return new Blob([bytes], { type });
}

/** An SVG stays an `<img>`, which is sharp at any size, runs no script and fetches nothing. */
export async function openImage(file: Blob, name: string): Promise<OpenImage> {
  const svg = await asSvg(file);
  if (!svg) return decodeImage(file, name);
  const image = new Image();
  image.src = URL.createObjectURL(svg);
  try {
    await image.decode();
    return image;
  } catch (cause) {
    const message = `${name} couldn't be read as an image: it is not well-formed SVG, or the page's img-src policy lacks blob:. Check the file.`;
    throw new OnedrawError('invalid-image', message, { cause });
  } finally {
    URL.revokeObjectURL(image.src);
  }
}
