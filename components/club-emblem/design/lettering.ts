import type { Lettering } from '../../../renderer/batches/emblem/artwork.js';

export type Font = Lettering['font'];

/** A text's advance and the reach of its ink from the baseline, in ems. */
export interface Metrics {
  width: number;
  ascent: number;
  descent: number;
}

const CAP_HEIGHT = 0.72;
/** A long text is narrowed to this share of its width before it is made smaller. */
const NARROWEST = 0.8;
/** In box units: the largest size, and how far ink may stray from the middle of the cloth. */
const BANNER_TEXT = { size: 8.6, reach: 4.3 };
const MONOGRAM = { size: 100, reach: 36, room: 80 };

function fit(
  text: string,
  font: Font,
  { width, ascent, descent }: Metrics,
  limits: { size: number; reach: number; room: number },
): Lettering {
  const { room, reach } = limits;
  const size = Math.min(
    limits.size,
    room / (width * NARROWEST),
    (2 * reach) / Math.max(ascent + descent, 0),
  );
  const length = Math.min(room, width * size);
  // Capitals are centred, unless that would push an accent or a tail off the cloth.
  const centred = (CAP_HEIGHT * size) / 2;
  const baseline = Math.min(Math.max(centred, ascent * size - reach), reach - descent * size);
  return { text, font, size, length, baseline };
}

export const fitText = (text: string, font: Font, metrics: Metrics, room: number) =>
  fit(text, font, metrics, { ...BANNER_TEXT, room });

export const fitMonogram = (text: string, font: Font, metrics: Metrics) =>
  fit(text, font, metrics, MONOGRAM);

/** Typical advances in a bold sans-serif. The first that matches a character counts. */
const ADVANCES: [RegExp, number][] = [
  [/[\p{Mn}\p{Cf}]/u, 0],
  [/[\u2e80-\ud7ff\uff00-\uff60\p{Extended_Pictographic}MW]/u, 0.98],
  [/[ .,:'!Iijlft-]/, 0.32],
  [/[\p{Lu}mw]/u, 0.74],
];

/** For where there are no fonts to measure. The text is then stretched to this width. */
export function estimate(text: string): Metrics {
  const advance = (letter: string) => ADVANCES.find(([kind]) => kind.test(letter))?.[1] ?? 0.57;
  const width = [...text].reduce((sum, letter) => sum + advance(letter), 0);
  const capitals = /^[A-Z\d\s.&]*$/.test(text);
  return { width, ascent: capitals ? CAP_HEIGHT : 0.82, descent: capitals ? 0 : 0.2 };
}
