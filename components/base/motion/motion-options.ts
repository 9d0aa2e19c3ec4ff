import { isBlank, readChoice, readNumber } from '../attribute-values.js';

const MODES = ['off', 'camera', 'auto', 'always', 'zero'] as const;

export type MotionMode = (typeof MODES)[number];

/** The motion attributes as they were set. */
export interface MotionChoices {
  mode?: MotionMode;
  shutter?: number;
  debug?: 'motion';
}

/** What they come to, for an element that writes vectors. */
export interface MotionOptions {
  mode: Exclude<MotionMode, 'off'>;
  shutter: number;
  debug: boolean;
}

export interface MotionVectors {
  /** In device pixels. */
  width: number;
  height: number;
  /** x and y for each pixel, top row first, in CSS pixels: x right and y down. */
  data: Float32Array;
}

const READERS = {
  mode: (given: unknown) => readChoice('motion-vectors', given, MODES),
  shutter: (given: unknown) => readNumber('motion-blur', given, { min: 0, max: 1 }),
  debug: (given: unknown) =>
    readChoice('debug-view', given, ['motion', 'none']) === 'motion' ? 'motion' : undefined,
};

export const readMotionChoice = (key: keyof MotionChoices, given: unknown): MotionChoices => ({
  [key]: isBlank(given) ? undefined : READERS[key](given),
});

export const modeOf = ({ mode, shutter, debug }: MotionChoices): MotionMode =>
  mode ?? (shutter || debug ? 'always' : 'off');
