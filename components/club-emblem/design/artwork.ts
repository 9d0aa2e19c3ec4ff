import type {
  EmblemArtwork,
  Figure,
  Lettering,
  Placement,
} from '../../../renderer/batches/emblem/artwork.js';
import { FINISH } from '../../../shaders/emblem-finish.js';
import { channels, fromChannels, luminance, tone, type Rgba } from '../../base/rgba.js';
import { colorValue, contrastOfValues } from './colors.js';
import { closeLoops, measure, toCurves } from './curves.js';
import { PARTS, type EmblemDesign } from './design.js';
import { NAMEPLATE, type Banner } from './parts/banners.js';
import { SHIELDS, type Shield } from './parts/shields.js';
import type { Charge } from './parts/symbols.js';
import { tidyText } from './read-design.js';

/** A symbol is scaled to this radius in its own box; the margin is for its outline and shadow. */
const SYMBOL_RADIUS = 43;
/** The share of its seat's radius by which a symbol may move to get out of a banner's way. */
const LEEWAY = 0.12;
const BANNER_GAP = 2.5;
const TEXT_CONTRAST = 4;
export const WHOLE_BOX: Placement = { x: 0, y: 0, scale: 1 };

const figures = new WeakMap<object, Figure>();

function figure(
  part: Pick<Charge, 'name' | 'logo'>,
  paths: string[],
  reach: number,
  centred = false,
): Figure {
  let made = figures.get(part);
  if (!made) {
    const layers = paths.map(toCurves);
    let fit = WHOLE_BOX;
    if (centred) {
      const { x, y, radius } = measure(layers[0]);
      const scale = SYMBOL_RADIUS / radius;
      fit = { x: 50 - x * scale, y: 50 - y * scale, scale };
    }
    figures.set(
      part,
      (made = { paths: paths.map(closeLoops), layers, fit, reach, logo: part.logo }),
    );
  }
  return made;
}

/** Seats the symbol on the shield, moving it and then shrinking it to keep clear of a banner. */
function placeSymbol({ seat }: Shield, at: Placement, banner?: Banner): Placement {
  const [centre, room] = [at.y + seat[0] * at.scale, seat[1] * at.scale];
  const [clearTop, clearBottom] = banner?.clear ?? [0, 100];
  const [highest, lowest] = [clearTop + BANNER_GAP, clearBottom - BANNER_GAP];
  const push = Math.max(0, highest - (centre - room)) - Math.max(0, centre + room - lowest);
  const moved = centre + Math.sign(push) * Math.min(Math.abs(push), room * LEEWAY);
  const [top, bottom] = [Math.max(moved - room, highest), Math.min(moved + room, lowest)];
  const scale = (bottom - top) / 2 / SYMBOL_RADIUS;
  return { x: 50 - 50 * scale, y: (top + bottom) / 2 - 50 * scale, scale };
}

/** Dark round a light symbol and light round a dark one, in the hue of the field. */
function outlineColor(symbol: Rgba, field: Rgba): Rgba {
  const [red, green, blue] = channels(tone(field, luminance(symbol) > 0.14 ? -0.74 : 0.92));
  return fromChannels(red, green, blue, symbol & 255);
}

/** The symbol's colour or the trim's where it can be read on the cloth, or else white or black. */
function textColor(cloth: Rgba, ...wanted: Rgba[]): Rgba {
  const legible = (color: Rgba) =>
    (color & 255) > 127 && contrastOfValues(color, cloth) >= TEXT_CONTRAST;
  return wanted.find(legible) ?? colorValue(luminance(cloth) > 0.18 ? 'ink' : 'chalk');
}

/** A text needs something to be written on. */
export const bannerOf = ({ banner, text }: EmblemDesign) =>
  PARTS.banner.get(banner) ?? (text && tidyText(text) ? NAMEPLATE : undefined);

/** What takes fonts or files to make. */
export interface Additions {
  /** In place of the design's symbol; `null` leaves its seat empty. */
  charge?: Charge | null;
  lettering?: Lettering;
}

/** Lays a design out. The shader and the SVG both paint from the result. */
export function toArtwork(
  design: EmblemDesign,
  { charge, lettering }: Additions = {},
): EmblemArtwork {
  const shield = PARTS.shield.get(design.shield) ?? SHIELDS[0];
  const pattern = PARTS.pattern.get(design.pattern);
  const symbol = charge === undefined ? PARTS.symbol.get(design.symbol) : charge;
  const banner = bannerOf(design);
  const [top, scale] = banner?.shield ?? [0, 1];
  const shieldAt = { x: 50 - 50 * scale, y: top, scale };
  const primary = colorValue(design.primaryColor);
  const symbolColor = colorValue(design.symbolColor);
  const trim = colorValue(design.trimColor);

  return {
    shield: figure(shield, [shield.path], FINISH.RIM_SHADOW_DEPTH),
    pattern: pattern?.secondary
      ? figure(pattern, [pattern.secondary, pattern.tertiary ?? ''], 0)
      : undefined,
    symbol: symbol?.path ? figure(symbol, [symbol.path], FINISH.SYMBOL_OUTLINE, true) : undefined,
    banner: banner && figure(banner, [banner.front, banner.back], FINISH.BANNER_BORDER_DEPTH),
    text: banner &&
      lettering && {
        lettering,
        line: banner.line,
        color: textColor(tone(primary, FINISH.BANNER_CLOTH_TONE), symbolColor, trim),
      },
    shieldAt,
    symbolAt: placeSymbol(shield, shieldAt, banner),
    colors: {
      primary,
      secondary: colorValue(design.secondaryColor),
      tertiary: colorValue(design.tertiaryColor),
      symbol: symbolColor,
      trim,
      outline: outlineColor(symbol?.logo?.edgeColor ?? symbolColor, primary),
    },
  };
}
