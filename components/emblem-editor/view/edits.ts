import type { EmblemDesign } from '../../club-emblem/design/design.js';
import type { Crest, Logo } from '../crest.js';

export const withDesign = (crest: Crest, changes: Partial<EmblemDesign>): Crest => ({
  ...crest,
  design: { ...crest.design, ...changes },
});

/** A symbol, a monogram and a logo share one place. Those that leave it are kept as spares. */
export function withCentre(
  crest: Crest,
  centre: { symbol?: string; monogram?: string; logo?: Logo },
): Crest {
  const { symbol = crest.design.symbol, monogram, logo } = centre;
  const spare = {
    logo: crest.logo ?? crest.spare?.logo,
    monogram: crest.design.monogram ?? crest.spare?.monogram,
  };
  if ('logo' in centre) spare.logo = undefined;
  if ('monogram' in centre) spare.monogram = undefined;
  return { ...withDesign(crest, { symbol, monogram }), logo, spare };
}
