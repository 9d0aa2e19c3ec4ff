import type {
  EmblemArtwork,
  Figure,
  Lettering,
  Placement,
  TextLine,
} from '../../../renderer/batches/emblem/artwork.js';
import { FINISH } from '../../../shaders/emblem-finish.js';
import { toHex, tone, type Rgba } from '../../base/rgba.js';
import { WHOLE_BOX } from './artwork.js';
import { point, repeat } from './parts/path-builders.js';

/** A tree instead of markup, so that a page can build it without parsing HTML. */
export interface SvgNode {
  tag: string;
  attributes: Record<string, string | number>;
  /** A string is text. */
  children: (SvgNode | string)[];
}

type Attributes = SvgNode['attributes'];

const node = (
  tag: string,
  attributes: Attributes,
  ...children: (SvgNode | string | undefined)[]
): SvgNode => ({
  tag,
  attributes,
  children: children.filter((child) => child !== undefined),
});

const round = (value: number) => Math.round(value * 1e4) / 1e4;
const placed = ({ x, y, scale }: Placement) => ({
  transform: `translate(${round(x)} ${round(y)})scale(${round(scale)})`,
});
const toned = (color: Rgba, amount: number) => toHex(tone(color, amount));
const shadow = (opacity: number) => toHex(Math.round(opacity * 255));

const DIAGONAL = [0, 0, FINISH.RIM_SHINE_SPAN / 2, FINISH.RIM_SHINE_SPAN / 2];

const typeset = ({ font, size }: Lettering) => ({
  'font-family': font.family,
  'font-weight': font.weight,
  'font-style': font.style,
  'font-size': round(size),
  'text-anchor': 'middle',
  'text-rendering': 'geometricPrecision',
  'unicode-bidi': 'plaintext',
});
const squeezed = ({ length }: Lettering) => ({
  textLength: round(length),
  lengthAdjust: 'spacingAndGlyphs',
});

/** Follows a text line at a distance below it. A fold is rounded, or its letters would collide. */
function baselinePath({ y, bend, fold, wave }: TextLine, below: number): string {
  return repeat(41, (step) => {
    const along = step * 2 - 40;
    const turn = along * bend;
    const [x, sag] = bend ? [Math.sin(turn) / bend, (Math.cos(turn) - 1) / bend] : [along, 0];
    const rise =
      sag + fold * (Math.hypot(along, 7) - 2.5) + wave * Math.sin(along * FINISH.TEXT_WAVE_RATE);
    return (
      (step ? 'L' : 'M') +
      point([50 + x + below * Math.sin(turn), y + rise + below * Math.cos(turn)])
    );
  });
}

/** Paints the same layers in the same order as shaders/emblem.frag. */
class SvgPainter {
  readonly definitions: SvgNode[] = [];

  constructor(
    readonly artwork: EmblemArtwork,
    readonly idPrefix: string,
  ) {}

  #define(definition: SvgNode): string {
    const id = `${this.idPrefix}-${this.definitions.length}`;
    definition.attributes.id = id;
    this.definitions.push(definition);
    return `#${id}`;
  }

  /** Stops along a line, reflected beyond its ends. */
  #gradient([x1, y1, x2, y2]: number[], stops: [offset: number, color: string][]): string {
    const line = { x1, y1, x2, y2, gradientUnits: 'userSpaceOnUse', spreadMethod: 'reflect' };
    const nodes = stops.map(([offset, color]) => node('stop', { offset, 'stop-color': color }));
    return `url(${this.#define(node('linearGradient', line, ...nodes))})`;
  }

  #shine(line: number[], color: Rgba, amount: number): string {
    return this.#gradient(line, [
      [0, toned(color, amount)],
      [0.5, toHex(color)],
      [1, toned(color, -amount)],
    ]);
  }

  /** A clipped outline with bands inside its edge, deepest first. Clipping keeps corners sharp. */
  #plate(d: string, fill: string, bands: [depth: number, paint: string][], inlay: SvgNode[] = []) {
    const href = this.#define(node('path', { d }));
    const clip = this.#define(node('clipPath', {}, node('use', { href })));
    return node(
      'g',
      { 'clip-path': `url(${clip})` },
      node('use', { href, fill }),
      ...inlay,
      ...bands.map(([depth, stroke]) => node('use', { href, stroke, 'stroke-width': depth * 2 })),
    );
  }

  bannerBack({ paths }: Figure): SvgNode {
    const { trim } = this.artwork.colors;
    const metal = this.#shine(DIAGONAL, tone(trim, FINISH.BANNER_BACK_TONE), FINISH.RIM_SHINE);
    return this.#plate(paths[1], metal, [
      [FINISH.BANNER_EDGE_DEPTH, toned(trim, FINISH.BANNER_EDGE_TONE)],
    ]);
  }

  bannerFront({ paths }: Figure): SvgNode {
    const { trim, primary } = this.artwork.colors;
    const line = [50, 0, 100, 0];
    const cloth = tone(primary, FINISH.BANNER_CLOTH_TONE);
    return this.#plate(paths[0], this.#shine(line, cloth, FINISH.BANNER_SHINE / 2), [
      [FINISH.BANNER_BORDER_DEPTH, this.#shine(line, trim, FINISH.BANNER_SHINE)],
      [FINISH.BANNER_EDGE_DEPTH, toned(trim, FINISH.BANNER_EDGE_TONE)],
    ]);
  }

  shield(): SvgNode {
    const { shield, pattern, shieldAt, colors } = this.artwork;
    const areas = (pattern?.paths ?? []).flatMap((d, layer) =>
      d ? node('path', { d, fill: toHex(layer ? colors.tertiary : colors.secondary) }) : [],
    );
    const strength = Math.round(FINISH.FIELD_SHINE * 255);
    const light = this.#gradient(
      [0, 0, 0, 100],
      [
        [0, toHex(0xffffff00 + strength)],
        [0.5, '#ffffff00'],
        [0.5, '#00000000'],
        [1, toHex(strength)],
      ],
    );
    const plate = this.#plate(
      shield.paths[0],
      toHex(colors.primary),
      [
        [FINISH.RIM_SHADOW_DEPTH, shadow(FINISH.RIM_SHADOW)],
        [FINISH.KEYLINE_DEPTH, toned(colors.trim, FINISH.KEYLINE_TONE)],
        [FINISH.RIM_DEPTH, this.#shine(DIAGONAL, colors.trim, FINISH.RIM_SHINE)],
        [FINISH.BEVEL_DEPTH, toned(colors.trim, FINISH.BEVEL_TONE)],
        [FINISH.EDGE_DEPTH, toned(colors.trim, FINISH.EDGE_TONE)],
      ],
      [
        ...areas,
        node('path', { d: 'M0 0H100V100H0Z', fill: light }),
        node('path', { d: 'M50 0H100V100H50Z', fill: shadow(FINISH.CREASE) }),
      ],
    );
    return node('g', placed(shieldAt), plate);
  }

  text({ lettering, line, color }: NonNullable<EmblemArtwork['text']>): SvgNode {
    const href = this.#define(node('path', { d: baselinePath(line, lettering.baseline) }));
    const along = node(
      'textPath',
      { href, startOffset: '50%', ...squeezed(lettering) },
      lettering.text,
    );
    // Firefox reads the length only from the outer element.
    return node(
      'text',
      { ...typeset(lettering), ...squeezed(lettering), fill: toHex(color) },
      along,
    );
  }

  monogram(letters: Lettering): SvgNode {
    const at = { x: 50, y: round(50 + letters.baseline) };
    return this.symbol(
      node('text', { ...at, ...typeset(letters), ...squeezed(letters) }, letters.text),
      WHOLE_BOX,
    );
  }

  symbol(shape: SvgNode, fit: Placement): SvgNode {
    const { symbolAt, colors, symbol } = this.artwork;
    const href = this.#define(shape);
    const own = (length: number) => round(length / fit.scale);
    const grown = (color: string) => ({
      href,
      fill: color.slice(0, 7),
      stroke: color.slice(0, 7),
      'stroke-width': own(FINISH.SYMBOL_OUTLINE * 2),
    });
    const opacity = (colors.outline & 255) / 255;
    const line = [0, own(-fit.y), 0, own(100 - fit.y)];
    const layers = node(
      'g',
      placed(fit),
      node('use', {
        ...grown('#000000'),
        y: own(FINISH.SYMBOL_SHADOW_DROP),
        opacity: round(FINISH.SYMBOL_SHADOW * opacity),
      }),
      node('use', { ...grown(toHex(colors.outline)), opacity: round(opacity) }),
      symbol?.logo
        ? node('image', symbol.logo.toImage())
        : node('use', { href, fill: this.#shine(line, colors.symbol, FINISH.SYMBOL_SHINE) }),
    );
    return node('g', placed(symbolAt), layers);
  }
}

/** @param monogram For a caller that can't turn letters into a symbol's outlines. */
export function svgTree(
  artwork: EmblemArtwork,
  idPrefix: string,
  size: Attributes = {},
  monogram?: Lettering,
): SvgNode {
  const painter = new SvgPainter(artwork, idPrefix);
  const { banner, symbol, text } = artwork;
  const layers = [
    banner?.paths[1] ? painter.bannerBack(banner) : undefined,
    painter.shield(),
    symbol && painter.symbol(node('path', { d: symbol.paths[0] }), symbol.fit),
    monogram && painter.monogram(monogram),
    banner && painter.bannerFront(banner),
    text && painter.text(text),
  ];
  const root = { viewBox: '0 0 100 100', fill: 'none', 'stroke-linejoin': 'round', ...size };
  return node('svg', root, node('defs', {}, ...painter.definitions), ...layers);
}

export const SVG_NAMESPACE = 'http://www.w3.org/2000/svg';

const escaped = (text: string | number) =>
  String(text).replace(/[&<>"']/g, (mark) => `&#${mark.charCodeAt(0)};`);

export function svgMarkup(content: SvgNode | string): string {
  if (typeof content === 'string') return escaped(content);
  const { tag, attributes, children } = content;
  const all = tag === 'svg' ? { xmlns: SVG_NAMESPACE, ...attributes } : attributes;
  const written = Object.entries(all).map(([name, value]) => ` ${name}="${escaped(value)}"`);
  const end = children.length ? `>${children.map(svgMarkup).join('')}</${tag}>` : '/>';
  return `<${tag}${written.join('')}${end}`;
}
