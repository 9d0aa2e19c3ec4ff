import { COIN_CONSTANTS } from '../../shaders/coin-layout.js';
import { readNumber, type Range } from '../base/attribute-values.js';
import type { Moment } from '../base/onedraw-element.js';
import { popTicks } from './coins/coin-set.js';
import { SIZE_RANGE } from './coins/coin-traits.js';

export const DEFAULT_TUNING = {
  coinSize: 20,
  jumpHeight: 16,
  jumpDuration: 0.9,
  spinDuration: 0.8,
  variation: 1,
  shadow: 0.3,
};

/** The numbers that shape a field's motion. */
export type Tuning = Readonly<typeof DEFAULT_TUNING>;

const RANGES: Record<keyof Tuning, Range> = {
  coinSize: SIZE_RANGE,
  jumpHeight: { min: 0, max: 100_000 },
  jumpDuration: { min: 0, max: 1e9 },
  spinDuration: { min: 0, max: 1e9 },
  variation: { min: 0, max: 1 },
  shadow: { min: 0, max: 1 },
};

export function readTuning(name: keyof Tuning, given: unknown): number {
  const attribute = name.replace(/[A-Z]/, (capital) => `-${capital.toLowerCase()}`);
  return readNumber(attribute, given, RANGES[name], DEFAULT_TUNING[name]);
}

/** Taken here in double precision, so that a clock of weeks is as smooth as a new one. */
const fraction = (time: number, period: number) =>
  period ? time / period - Math.floor(time / period) : 0;

/** A span inside `length` that leaves two margins free, or a point where there isn't room. */
function inset(length: number, before: number, after: number): [start: number, span: number] {
  const shrink = Math.min(1, length / (before + after));
  return [before * shrink, length - (before + after) * shrink];
}

/** The parts of a scene that follow from the tuning, the clock and the element's size. */
export function toScene(tuning: Tuning, { time, width, height }: Moment) {
  const { coinSize, jumpDuration, spinDuration, variation, shadow } = tuning;
  const jumpHeight = jumpDuration ? tuning.jumpHeight : 0;
  const [left, across] = inset(width, coinSize / 2, coinSize / 2);
  const [top, down] = inset(
    height,
    coinSize + jumpHeight,
    (coinSize * COIN_CONSTANTS.SHADOW_FLATNESS) / 2,
  );
  return {
    width,
    height,
    coinSize,
    jumpHeight,
    variation,
    shadow,
    scatterArea: [left, top, across, down] as const,
    jumpPhase: fraction(time, jumpDuration),
    spinPhase: fraction(time, spinDuration),
    popTicks: popTicks(time),
  };
}
