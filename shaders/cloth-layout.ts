/** What the banner's shapes, the cloth's mesh and chunks/cloth.glsl all agree on. */
export const CLOTH = {
  /** The mesh has two rows of this many vertices, across the whole of the emblem's box. */
  COLUMNS: 33,
  /** An emblem is the mesh three times: the banner's back, the shield, and the banner's front. */
  LAYERS: 3,
  /** A ripple's height at the banner's ends, and its length, in box units. */
  RIPPLE_HEIGHT: 2.4,
  RIPPLE_LENGTH: 52,
  /** How far away a turning emblem is seen from, in box units. */
  EYE_DISTANCE: 260,
} as const;
