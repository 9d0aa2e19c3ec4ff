import { BANNERS } from './parts/banners.js';
import { PALETTE } from './parts/palette.js';
import { PATTERNS } from './parts/patterns.js';
import { SHIELDS } from './parts/shields.js';
import { SYMBOLS } from './parts/symbols.js';
import { Catalogue } from './catalogue.js';

/** A whole emblem. Parts are names; colours are palette names, `#rrggbb` or `#rrggbbaa`. */
export interface EmblemDesign {
  shield: string;
  pattern: string;
  symbol: string;
  banner: string;
  primaryColor: string;
  secondaryColor: string;
  tertiaryColor: string;
  symbolColor: string;
  trimColor: string;
  /** Written on the banner. */
  text?: string;
  /** Stands in place of the symbol. */
  monogram?: string;
}

export const NONE = 'none';

export const PARTS = {
  shield: new Catalogue(SHIELDS),
  pattern: new Catalogue(PATTERNS, 'plain'),
  symbol: new Catalogue(SYMBOLS, NONE),
  banner: new Catalogue(BANNERS, NONE),
};

export const SWATCHES = new Catalogue(PALETTE);

// Codes store parts, colours and texts in the order of these lists.
export const PART_KEYS = ['shield', 'pattern', 'symbol', 'banner'] as const;
export const COLOR_KEYS = [
  'primaryColor',
  'secondaryColor',
  'tertiaryColor',
  'symbolColor',
  'trimColor',
] as const;
export const TEXT_KEYS = ['text', 'monogram'] as const;

export type PartKey = (typeof PART_KEYS)[number];
export type ColorKey = (typeof COLOR_KEYS)[number];

/** A design as people write it: any subset, names in any case, indices, and CSS colours. */
export type DesignInput = Partial<Record<PartKey | ColorKey, string | number | null>> &
  Pick<EmblemDesign, 'text' | 'monogram'>;

export const DEFAULT_DESIGN: Readonly<EmblemDesign> = Object.freeze({
  shield: 'classic',
  pattern: 'plain',
  symbol: 'star',
  banner: NONE,
  primaryColor: 'sapphire',
  secondaryColor: 'scarlet',
  tertiaryColor: 'midnight',
  symbolColor: 'chalk',
  trimColor: 'bullion',
});
