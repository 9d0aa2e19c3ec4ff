/** The face at rest. Lengths are radians on the head. */
export const NEUTRAL = {
  /** Half the mouth's width. */
  width: 0.17,
  /** How far its corners rise. */
  curl: 0.07,
  open: 0,
  /** From 0, a cat's upper lip, to 1, an O. */
  round: 0,
  /** The share of the opening that the teeth fill. */
  teeth: 0,
  browLift: 0,
  /** How far the inner ends of the brows rise. */
  browTilt: 0,
  eyeSize: 1,
  /** How far the lower lids rise. */
  squint: 0,
  /** How far the upper lids drop at the inner corner or, if negative, the outer. */
  glare: 0,
  blinkLeft: 0,
  blinkRight: 0,
  puff: 0,
};

export type Expression = typeof NEUTRAL;

/** One morph target each. The vowels leave the eyes alone, so that they add to any mood. */
export const SHAPES = {
  smile: { width: 0.23, curl: 0.11, open: 0.17, squint: 0.3, browLift: 0.04 },
  sad: { width: 0.16, curl: -0.1, round: 0.9, browTilt: 0.17, glare: -0.6 },
  angry: {
    width: 0.18,
    curl: -0.09,
    round: 0.8,
    open: 0.08,
    teeth: 0.8,
    browTilt: -0.16,
    browLift: -0.09,
    glare: 0.75,
  },
  surprised: {
    width: 0.135,
    curl: 0,
    round: 1,
    open: 0.22,
    browLift: 0.11,
    browTilt: 0.04,
    eyeSize: 1.12,
  },
  blinkLeft: { blinkLeft: 1 },
  blinkRight: { blinkRight: 1 },
  puff: { puff: 1, squint: 0.2, width: 0.125, curl: 0.02 },
  aa: { width: 0.19, curl: 0.04, round: 0.5, open: 0.3 },
  ih: { width: 0.2, curl: 0.04, round: 0.5, open: 0.15, teeth: 0.35 },
  ou: { width: 0.095, curl: 0, round: 1, open: 0.15 },
  ee: { width: 0.27, curl: 0.08, round: 0.6, open: 0.13, teeth: 0.65 },
  oh: { width: 0.135, curl: 0, round: 1, open: 0.29 },
} satisfies Record<string, Partial<Expression>>;

export type Shape = keyof typeof SHAPES;
export const SHAPE_NAMES = Object.keys(SHAPES) as Shape[];
