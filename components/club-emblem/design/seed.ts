import { isBlank } from '../../base/attribute-values.js';
import { seededRandom } from '../../base/seeded-random.js';
import { contrast, distance } from './colors.js';
import {
  DEFAULT_DESIGN,
  NONE,
  PARTS,
  SWATCHES,
  type EmblemDesign,
  type PartKey,
} from './design.js';

// This whole file is frozen: a stored seed gives the same design in every release.

/** Seeds reach only this many entries of each append-only list. */
const REACH = { shield: 21, pattern: 32, symbol: 56, banner: 8, swatch: 32 };
const BANNER_CHANCE = 0.55;
const SYMBOL_CONTRAST = 3;
/** Field colours that are closer than this in RGB hide the pattern. */
const FIELD_DISTANCE = 60;
const SYMBOL_COLORS = ['chalk', 'ink'];
const FIELD_KEYS = ['primaryColor', 'secondaryColor', 'tertiaryColor'] as const;

/** Primary, secondary, tertiary, symbol and trim. */
const SCHEMES = [
  'sapphire scarlet midnight chalk bullion',
  'midnight ruby cobalt chalk platinum',
  'claret sapphire midnight amber bullion',
  'ruby claret ink amber bullion',
  'scarlet ink claret chalk platinum',
  'scarlet ruby midnight chalk bullion',
  'pine emerald ink cream bullion',
  'emerald pine midnight chalk platinum',
  'emerald ruby pine chalk bullion',
  'cobalt midnight sapphire chalk platinum',
  'cobalt sapphire midnight lemon bullion',
  'cobalt ink scarlet chalk bullion',
  'midnight sapphire ruby amber bullion',
  'midnight lagoon sapphire ice platinum',
  'lagoon pine midnight cream bronze',
  'lagoon aubergine berry chalk platinum',
  'amethyst aubergine midnight amber bullion',
  'aubergine berry amethyst chalk platinum',
  'berry midnight claret cream bullion',
  'ink slate ruby bullion bullion',
  'charcoal rust umber cream bronze',
  'ink pine slate citron platinum',
  'slate midnight lagoon mint platinum',
  'umber rust pine cream bullion',
  'claret ink slate sky platinum',
  'rust claret ink lemon bullion',
  'pine claret ink bullion bronze',
  'sapphire emerald midnight lemon chalk',
  'chalk scarlet sky ink bullion',
  'chalk cobalt scarlet ink platinum',
  'chalk emerald amber ink bullion',
  'sky chalk amber midnight bullion',
  'sky ice chalk claret claret',
  'ice sky platinum sapphire sapphire',
  'amber scarlet cream ink bullion',
  'lemon amber chalk midnight sapphire',
  'lemon emerald chalk ink bullion',
  'tangerine amber cream ink slate',
  'tangerine chalk sky midnight sapphire',
  'cream sand amber ruby claret',
  'cream mint chalk pine emerald',
  'rose chalk sky aubergine berry',
  'platinum chalk sky ruby slate',
  'citron chalk mint pine pine',
].map((scheme) => scheme.split(' '));

/** The first colour that stands out from all of `others`, or else the one that comes closest. */
function standingOut(candidates: readonly string[], others: readonly string[]): string {
  let best = { color: candidates[0], worst: 0 };
  for (const color of candidates) {
    const worst = Math.min(...others.map((other) => contrast(color, other)));
    if (worst >= SYMBOL_CONTRAST) return color;
    if (worst > best.worst) best = { color, worst };
  }
  return best.color;
}

/** The design for a seed. What `kept` sets stays, and the other colours adapt to it. */
export function seededDesign(seed: string | number, kept: Partial<EmblemDesign>): EmblemDesign {
  if (isBlank(seed)) return { ...DEFAULT_DESIGN, ...kept };
  const random = seededRandom(seed);
  const below = (count: number) => Math.floor(random() * count);
  const pick = (key: PartKey) => PARTS[key].names[below(REACH[key])];

  const parts = { shield: pick('shield'), pattern: pick('pattern'), symbol: pick('symbol') };
  const banner = pick('banner');
  const hasBanner = random() < BANNER_CHANCE;
  const [primaryColor, secondaryColor, tertiaryColor, symbolColor, trimColor] =
    SCHEMES[below(SCHEMES.length)];
  const design = {
    ...parts,
    banner: hasBanner ? banner : NONE,
    primaryColor,
    secondaryColor,
    tertiaryColor,
    symbolColor,
    trimColor,
    ...kept,
  };

  if (!kept.symbolColor && !FIELD_KEYS.some((key) => kept[key])) return design;

  const start = below(REACH.swatch);
  const reached = SWATCHES.names.slice(0, REACH.swatch);
  const swatches = [...reached.slice(start), ...reached.slice(0, start)];
  const pattern = PARTS.pattern.get(design.pattern);
  const shown = FIELD_KEYS.slice(0, pattern?.tertiary ? 3 : pattern?.secondary ? 2 : 1);
  const settled = shown.filter((key) => kept[key]).map((key) => design[key]);
  if (!kept.symbolColor) {
    design.symbolColor = standingOut([symbolColor, ...SYMBOL_COLORS, ...swatches], settled);
  }

  for (const key of FIELD_KEYS) {
    if (kept[key]) continue;
    const suits = (color: string, neighbours: string[]) =>
      contrast(color, design.symbolColor) >= SYMBOL_CONTRAST &&
      neighbours.every((other) => distance(color, other) >= FIELD_DISTANCE);
    if (suits(design[key], settled)) continue;
    const others = shown.filter((other) => other !== key).map((other) => design[other]);
    design[key] =
      swatches.find((color) => suits(color, others)) ??
      swatches.find((color) => suits(color, settled)) ??
      standingOut(swatches, [design.symbolColor]);
    settled.push(design[key]);
  }
  return design;
}
