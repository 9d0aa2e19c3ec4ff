// What the passes after the geometry share. Nothing here reads outside the element's own cell.
uniform sampler2D uMotion, uTiles;

flat in ivec4 vCell, vTiles;
// The shutter, and 1 for the debug view.
flat in vec2 vLook;

out vec4 fragColor;

ivec2 inCell(vec2 at) {
  return vCell.xy + clamp(ivec2(floor(at)), ivec2(0), vCell.zw - 1);
}

// A pixel's motion, nearness and coverage.
vec4 motionAt(vec2 at) {
  vec4 sum = texelFetch(uMotion, inCell(at), 0);
  return vec4(sum.xyz / max(sum.w, 1e-3), sum.w);
}

// The path that a pixel covers while the shutter is open, which is centred on it.
vec2 streak(vec4 motion) {
  vec2 path = motion.xy * vLook.x;
  return path * min(1.0, 2.0 * REACH * TILE / max(length(path), 1e-6));
}

vec2 longer(vec2 one, vec2 other) {
  return dot(other, other) > dot(one, one) ? other : one;
}

vec2 tileAt(ivec2 tile) {
  return texelFetch(uTiles, vTiles.xy + clamp(tile, ivec2(0), vTiles.zw - 1), 0).xy;
}
