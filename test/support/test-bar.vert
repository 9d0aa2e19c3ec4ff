#include <attributes>
#include <cell>

void main() {
  vec2 pixel = quadCorner() * vec2(aBar.x * 10.0, float(aCell.w) / 2.0);
  gl_Position = placeInCell(vec4(aCell), pixel + vec2(pixel.y * aBar.y, 0.0));
}
