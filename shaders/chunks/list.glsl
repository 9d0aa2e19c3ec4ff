// The table that a batch writes afresh for each draw. See FrameTable.
uniform usampler2D uFrame;

ivec2 listPlace(uint index) {
  return ivec2(index % uint(LIST_WIDTH), index / uint(LIST_WIDTH));
}

uvec4 frameWords(uint index) {
  return texelFetch(uFrame, listPlace(index), 0);
}

vec4 frameFloats(uint index) {
  return uintBitsToFloat(frameWords(index));
}
