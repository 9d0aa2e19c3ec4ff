/** What the packer, the batches and chunks/blendshapes.glsl all agree on. */

/** Vertices are numbered in blocks of this many, so that one word can mark a block's moved ones. */
export const BLOCK = 32;

/** The width of the textures that are read as one long list. */
export const LIST_WIDTH = 1024;
