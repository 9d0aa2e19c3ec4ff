import { readCssColor } from '../base/css-colors.js';
import type { OnedrawError } from '../base/onedraw-error.js';
import { decode, encode } from '../club-emblem/design/code.js';
import {
  DEFAULT_DESIGN,
  PART_KEYS,
  type EmblemDesign,
  type PartKey,
} from '../club-emblem/design/design.js';
import { readDesign } from '../club-emblem/design/read-design.js';
import type { SymbolMode } from '../club-emblem/design/registry.js';

/** An uploaded file, or the URL of one that is already stored. */
export type Logo = Blob | string;

/** All that the editor edits. It is never changed in place, so the history can keep it. */
export interface Crest {
  readonly design: Readonly<EmblemDesign>;
  readonly logo?: Logo;
  readonly logoMode: SymbolMode;
  /** What has given up the symbol's place, and can be picked again. */
  readonly spare?: { logo?: Logo; monogram?: string };
}

export const sameCrest = (first: Crest, second: Crest) =>
  first.logo === second.logo &&
  first.logoMode === second.logoMode &&
  encode(first.design) === encode(second.design);

/** The design in a code. A part that isn't registered yet keeps its name. */
export function readCode(code: string, report: (problem: OnedrawError) => void): EmblemDesign {
  const stored = decode(code);
  const parts: Partial<Record<PartKey, string>> = {};
  const rest: Partial<EmblemDesign> = { ...stored };
  for (const key of PART_KEYS) {
    parts[key] = stored[key];
    delete rest[key];
  }
  return { ...DEFAULT_DESIGN, ...readDesign(rest, readCssColor, report), ...parts };
}
