#include <cell>

out vec4 fragColor;

void main() {
  keepInCell();
  fragColor = vec4(1.0, 0.0, 0.0, 1.0);
}
