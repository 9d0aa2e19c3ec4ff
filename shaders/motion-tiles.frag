// The longest streak that starts in each tile; or, with SPREAD, that can reach it.
#include <streaks>

void main() {
  ivec2 tile = ivec2(gl_FragCoord.xy) - vTiles.xy;
  int side = int(SPREAD == 1 ? 2.0 * REACH + 1.0 : TILE);
  vec2 longest = vec2(0.0);
  for (int at = 0; at < side * side; at++) {
    ivec2 step = ivec2(at % side, at / side);
#if SPREAD
    step -= int(REACH);
    vec2 path = tileAt(tile + step);
    vec2 gap = (abs(vec2(step)) - 1.0) * TILE;
    if (all(lessThanEqual(gap, abs(path) / 2.0))) longest = longer(longest, path);
#else
    longest = longer(longest, streak(motionAt(vec2(tile * side + step))));
#endif
  }
  fragColor = vec4(longest, 0.0, 1.0);
}
