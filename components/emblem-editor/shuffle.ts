import { isBlank } from '../base/attribute-values.js';
import { seededRandom } from '../base/seeded-random.js';
import { contrast, distance } from '../club-emblem/design/colors.js';
import { COLOR_KEYS, NONE, PART_KEYS, type EmblemDesign } from '../club-emblem/design/design.js';
import { seededDesign } from '../club-emblem/design/seed.js';
import { allowsColor, type Choices, type DesignKey } from './choices.js';

const COLOR_TRIES = 40;

const pick = (names: readonly string[], random: () => number) =>
  names[Math.floor(random() * names.length)];

/** Highest where the symbol stands out, and then where the pattern and the rim do. */
function legibility(design: EmblemDesign): number {
  const { primaryColor, secondaryColor, tertiaryColor, symbolColor, trimColor } = design;
  const standsOut = (color: string) => Math.min(contrast(symbolColor, color) / 3, 1);
  const differs = (color: string) => Math.min(distance(primaryColor, color) / 60, 1);
  const symbol = 4 * standsOut(primaryColor) + 2 * standsOut(secondaryColor);
  return symbol + standsOut(tertiaryColor) + 2 * differs(secondaryColor) + differs(trimColor);
}

function withAllowedColors(
  design: EmblemDesign,
  choices: Choices,
  locks: readonly DesignKey[],
  random: () => number,
): EmblemDesign {
  const free = COLOR_KEYS.filter((key) => !locks.includes(key));
  if (free.every((key) => allowsColor(choices, design[key]))) return design;
  const tries = Array.from({ length: COLOR_TRIES }, () => {
    const tried = { ...design };
    for (const key of free) tried[key] = pick(choices.colors, random);
    return tried;
  });
  return tries.reduce((best, tried) => (legibility(tried) > legibility(best) ? tried : best));
}

/** The design for a seed, or the default one, brought within the choices. */
export function startingDesign(seed: string | number, choices: Choices): EmblemDesign {
  const design = seededDesign(seed, {});
  const random = seededRandom(seed);
  for (const key of PART_KEYS) {
    if (choices[key].includes(design[key])) continue;
    const parts = choices[key].filter((name) => name !== NONE);
    design[key] = (isBlank(seed) ? parts[0] : pick(parts, random)) ?? NONE;
  }
  return withAllowedColors(design, choices, [], random);
}

/** Other parts and colours, apart from locked ones. Text stays, and gets a banner if it can. */
export function shuffled(design: EmblemDesign, choices: Choices): EmblemDesign {
  const kept: Partial<EmblemDesign> = { text: design.text, monogram: design.monogram };
  for (const key of PART_KEYS) {
    const mayLack = key === 'banner' && !design.text;
    const others = choices[key].filter(
      (name) => name !== design[key] && (mayLack || name !== NONE),
    );
    kept[key] = pick(others, Math.random) ?? design[key];
  }
  for (const key of choices.locks) kept[key] = design[key];
  const colored = seededDesign(Math.random(), kept);
  return withAllowedColors(colored, choices, choices.locks, Math.random);
}
