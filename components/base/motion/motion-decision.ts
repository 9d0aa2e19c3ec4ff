import type { MotionMode } from './motion-options.js';

/** How much motion is written. Each takes in all of those before it. */
export type MotionExtent = 'zero' | 'camera' | 'object' | 'shader';

export interface MotionFacts {
  /** Whether the object writes motion of its own at all. */
  hasPass: boolean;
  /** Whether that is on even for a still object, so that what the shader moves counts. */
  passEnabled: boolean;
  forceZero: boolean;
  transformChanged: boolean;
  /** Skinned or blendshaped. */
  deformed: boolean;
}

export function decideMotion(facts: MotionFacts): MotionExtent {
  if (!facts.hasPass) return 'camera';
  if (facts.forceZero) return 'zero';
  if (facts.passEnabled) return 'shader';
  return facts.transformChanged || facts.deformed ? 'object' : 'camera';
}

export const factsOf = (mode: Exclude<MotionMode, 'off'>) => ({
  hasPass: mode !== 'camera',
  passEnabled: mode === 'always',
  forceZero: mode === 'zero',
});

/** What changed in an element between two snapshots. */
export interface Movement<Data> extends Pick<MotionFacts, 'transformChanged' | 'deformed'> {
  /** The later snapshot, with just this much of it put back as it was. */
  rewound(extent: Exclude<MotionExtent, 'zero'>): Data;
}
