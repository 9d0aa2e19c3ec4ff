// One quad for each element: over its cell, or over its tiles.
#include <attributes>
#include <cell>

// The size of the target that is being drawn into.
uniform vec2 uTargetSize;

flat out ivec4 vCell, vTiles;
flat out vec2 vLook;

void main() {
  vec4 box = vec4(OVER_TILES == 1 ? aTiles : aCell);
  gl_Position = vec4((box.xy + quadCorner() * box.zw) / uTargetSize * 2.0 - 1.0, 0.0, 1.0);
  vCell = ivec4(aCell);
  vTiles = ivec4(aTiles);
  vLook = aLook;
}
