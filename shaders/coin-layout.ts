/** What the coin store, the batch and coin.vert all agree on. */

/** A coin is one texel of four words: x and y as floats, then these fields as [word, shift, bits]. */
export const COIN = {
  // The four bytes that animate it.
  HEIGHT: [2, 0, 8],
  PHASE: [2, 8, 8],
  FRAME: [2, 16, 8],
  STATE: [2, 24, 2],
  JUMPS: [2, 26, 1],
  /** Set where the value is the user's own, so that `variation` leaves it alone. */
  OWN_HEIGHT: [2, 27, 1],
  OWN_PHASE: [2, 28, 1],
  OWN_FRAME: [2, 29, 1],
  /** 0 for the field's, or 1 + an index. */
  METAL: [2, 30, 2],

  /** Six bits each of red, green and blue, from the lowest up. */
  TINT: [3, 0, 18],
  /** 0 for the field's, or SIZE_OF_ONE + SIZE_STEPS × log2 of the size. */
  SIZE: [3, 18, 14],

  /** A popping coin has stopped jumping, so it reuses those bytes: its start, in POP_TICKS. */
  POP_START: [2, 0, 16],
} as const;

export type BitField = readonly [word: number, shift: number, bits: number];

export const COIN_STATE = {
  ABSENT: 0,
  PLACED: 1,
  /** Its x and y are fractions of the field's scatter area, so that a resize uploads nothing. */
  SCATTERED: 2,
  POPPING: 3,
} as const;

export const COIN_CONSTANTS = {
  SIZE_OF_ONE: 8192,
  SIZE_STEPS: 512,
  POP_TICKS: 1024,
  POP_SECONDS: 0.45,
  POP_GROWTH: 0.5,
  SHADOW_FLATNESS: 0.3,
  /** Transparent texels round each frame of a sheet. */
  FRAME_PADDING: 1,
  /** A frame may be stretched by this much before a finer sheet is used. */
  FRAME_STRETCH: 1.04,
} as const;

export const COINS_PER_PAGE = 1024;
export const METAL_COUNT = 3;
