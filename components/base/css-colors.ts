import { fromChannels, fromHex, type Rgba } from './rgba.js';

/** Colours whose value depends on where the element is: variables, `currentColor`, system colours. */
export const CONTEXTUAL =
  /\b(?:(?:var|env|attr|if|light-dark)\(|currentcolor|accent|active|button|canvas|field|graytext|highlight|link|mark|selected|visited)/i;
const MAX_CACHED = 1024;

const cache = new Map<string, Rgba | undefined>();
let parser: OffscreenCanvasRenderingContext2D | null;

/** Reads `color(srgb r g b / a)`, in which browsers serialise mixed and relative colours. */
export function fromSrgb(serialised: string): Rgba | undefined {
  if (!serialised.startsWith('color(srgb ')) return undefined;
  const [red, green, blue, alpha = 1] = serialised
    .slice(11, -1)
    .split(/[\s/]+/)
    .map((value) => Number(value) || 0);
  return fromChannels(red * 255, green * 255, blue * 255, alpha * 255);
}

function parse(text: string): Rgba | undefined {
  const context = (parser ??= new OffscreenCanvas(1, 1).getContext('2d'));
  if (!context || CONTEXTUAL.test(text)) return undefined;
  // A canvas ignores a bad colour and keeps its last, so a gradient left in place marks one.
  context.fillStyle = context.createLinearGradient(0, 0, 0, 0);
  context.fillStyle = text;
  const read: unknown = context.fillStyle;
  if (typeof read !== 'string') return undefined;
  if (read.startsWith('#')) return fromHex(read);
  // Firefox gives every translucent colour in this form.
  if (read.startsWith('rgba(')) {
    const [red, green, blue, alpha] = read.slice(5).split(',').map(parseFloat);
    return fromChannels(red, green, blue, alpha * 255);
  }
  context.fillStyle = `rgb(from ${read} r g b / alpha)`;
  return fromSrgb(context.fillStyle);
}

/** The value of any CSS colour that means the same everywhere. */
export function readCssColor(text: string): Rgba | undefined {
  if (!cache.has(text)) {
    if (cache.size >= MAX_CACHED) cache.clear();
    cache.set(text, parse(text));
  }
  return cache.get(text);
}
