#include <attributes>
#include <cell>

uniform sampler2D uColors;
uniform sampler2DArray uFields;

out vec2 vAt;
flat out float vUnitsPerPixel;
flat out vec3 vShieldAt, vSymbolAt;
flat out vec4 vShield, vPattern, vSymbol, vBanner;
flat out vec4 vPrimary, vSecondary, vTertiary, vSymbolColor, vTrim, vOutline;

vec4 color(uint index) {
  uint width = uint(textureSize(uColors, 0).x);
  return texelFetch(uColors, ivec2(index % width, index / width), 0);
}

// Origin, scale from box units, and layer of a field. The index is laid out in field-atlas.ts.
vec4 field(uint index) {
  vec3 block = vec3((uvec3(index) >> uvec3(0, 5, 14)) & uvec3(31, 31, 0xffff));
  float side = exp2(float((index >> 10) & 15u));
  float layerSide = float(textureSize(uFields, 0).x);
  return vec4(vec3(block.xy * FIELD_BLOCK + 0.5, (side - 1.0) / 100.0) / layerSide, block.z);
}

void main() {
  vec4 cell = vec4(aCell);
  float side = min(cell.z, cell.w);
  gl_Position = placeInCell(cell, (cell.zw - side) / 2.0 + quadCorner() * side);
  vAt = quadCorner() * 100.0;
  vUnitsPerPixel = 100.0 / side;
  vShieldAt = vec3(aShieldAt.xy, 1.0 / aShieldAt.z);
  vSymbolAt = vec3(aSymbolAt.xy, 1.0 / aSymbolAt.z);

  vShield = field(aParts.x);
  vPattern = field(aParts.y);
  vSymbol = field(aParts.z);
  vBanner = field(aParts.w);

  vPrimary = color(aFieldColors.x);
  vSecondary = color(aFieldColors.y);
  vTertiary = color(aFieldColors.z);
  vSymbolColor = color(aDetailColors.x);
  vTrim = color(aDetailColors.y);
  vOutline = color(aDetailColors.z);
}
