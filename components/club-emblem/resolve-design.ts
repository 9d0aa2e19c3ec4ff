import { readCssColor } from '../base/css-colors.js';
import { OnedrawError } from '../base/onedraw-error.js';
import { decode } from './design/code.js';
import type { DesignInput } from './design/design.js';
import { readDesign } from './design/read-design.js';
import { seededDesign } from './design/seed.js';

export interface DesignSources {
  attributes: DesignInput;
  code: unknown;
  seed: unknown;
}

const asText = (value: unknown) => String((value as string | null) ?? '').trim();

/** The design that an element shows: attributes over the code, over the seed, over the default. */
export function resolveDesign({ attributes, code, seed }: DesignSources) {
  const problems: OnedrawError[] = [];
  const read = (input: DesignInput) =>
    readDesign(input, readCssColor, (problem) => problems.push(problem));

  let chosen = read(attributes);
  try {
    if (asText(code)) {
      const stored = read(decode(asText(code)));
      // It would hide the symbol that was asked for.
      if (chosen.symbol) delete stored.monogram;
      chosen = { ...stored, ...chosen };
    }
  } catch (problem) {
    if (!(problem instanceof OnedrawError)) throw problem;
    problems.push(problem);
  }
  const design = seededDesign(asText(seed), chosen);
  return { design, problems };
}
