import { isBlank } from '../base/attribute-values.js';
import { readCssColor } from '../base/css-colors.js';
import { OnedrawError, quote } from '../base/onedraw-error.js';
import { Catalogue } from '../club-emblem/design/catalogue.js';
import { colorValue } from '../club-emblem/design/colors.js';
import {
  COLOR_KEYS,
  DEFAULT_DESIGN,
  NONE,
  PART_KEYS,
  PARTS,
  SWATCHES,
  type ColorKey,
  type PartKey,
} from '../club-emblem/design/design.js';
import { readColor } from '../club-emblem/design/read-design.js';
import type { Crest } from './crest.js';

/** Names, in an array or separated by spaces or commas. */
export type NameList = string | readonly (string | number)[] | null;

export type DesignKey = PartKey | ColorKey;
const DESIGN_KEYS = [...PART_KEYS, ...COLOR_KEYS];

const FEATURES = ['text', 'monogram', 'logo', 'free-colors', 'shuffle', 'download'] as const;
export type Feature = (typeof FEATURES)[number];

/** What the page lets people choose from, and what they have locked. */
export interface Choices extends Record<PartKey | 'colors', readonly string[]> {
  features: readonly Feature[];
  locks: readonly DesignKey[];
  problems: OnedrawError[];
}

type Lists = Partial<Record<`${PartKey}s` | 'colors' | 'without' | 'locks', NameList>>;

/** A space or comma inside brackets belongs to a colour. */
const COMMAS = /,(?![^(]*\))/;
const SPACES = /\s+(?![^(]*\))/;

export function readChoices(lists: Lists): Choices {
  const problems: OnedrawError[] = [];

  function read(
    name: keyof Lists,
    resolve: (typed: string) => string | undefined,
    code: string,
    valid: () => string,
  ) {
    const given = lists[name];
    if (isBlank(given)) return undefined;
    const items = (Array.isArray(given) ? given : String(given).split(COMMAS))
      .map((item) => String(item).trim())
      .flatMap((item) => (resolve(item) ? item : item.split(SPACES)))
      .filter(Boolean);
    for (const item of items.filter((item) => !resolve(item))) {
      problems.push(new OnedrawError(code, `${name}: ${quote(item)} is unknown. Use ${valid()}.`));
    }
    return [...new Set(items.flatMap((item) => resolve(item) ?? []))];
  }

  function readWords<Word extends string>(name: keyof Lists, words: readonly Word[]) {
    const known = new Catalogue(words.map((word) => ({ name: word })));
    const valid = () => `any of ${words.join(', ')}`;
    return (read(name, (typed) => known.resolve(typed), 'invalid-value', valid) ?? []) as Word[];
  }

  function readParts(key: PartKey) {
    const parts = PARTS[key];
    const valid = () => `any of ${parts.choices}`;
    const listed = read(`${key}s`, (typed) => parts.resolve(typed), 'unknown-part', valid);
    if (!listed) return parts.absent === NONE ? [NONE, ...parts.names] : parts.names;
    return listed.length > 0 ? listed : [parts.absent ?? DEFAULT_DESIGN[key]];
  }

  const anyColor = () => `CSS colours or any of ${SWATCHES.choices}`;
  const colors = read(
    'colors',
    (typed) => readColor(typed, readCssColor),
    'unknown-color',
    anyColor,
  );
  const without = readWords('without', FEATURES);
  if (colors) without.push('free-colors');
  return {
    shield: readParts('shield'),
    pattern: readParts('pattern'),
    symbol: readParts('symbol'),
    banner: readParts('banner'),
    colors: colors?.length ? colors : SWATCHES.names,
    features: FEATURES.filter((feature) => !without.includes(feature)),
    locks: readWords('locks', DESIGN_KEYS),
    problems,
  };
}

export const allowsColor = ({ colors, features }: Choices, color: string) =>
  features.includes('free-colors') ||
  colors.some((allowed) => colorValue(allowed) === colorValue(color));

/** The first part or colour of a crest that isn't among the choices. */
export function firstRefused({ design, logo }: Crest, choices: Choices): DesignKey | undefined {
  const hidden = logo || design.monogram ? 'symbol' : undefined;
  return (
    PART_KEYS.find((key) => key !== hidden && !choices[key].includes(design[key])) ??
    COLOR_KEYS.find((key) => !allowsColor(choices, design[key]))
  );
}
