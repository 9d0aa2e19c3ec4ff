// The x, y and side of a TileAtlas tile in texels, and its layer.
vec4 atlasTile(uint index) {
  uvec4 parts = (uvec4(index) >> uvec4(0, 6, 12, 16)) & uvec4(63, 63, 15, 0xffff);
  return vec4(parts.xy * 32u, 1u << parts.z, parts.w);
}
