#include <attributes>
#include <cell>
#include <tile-atlas>
#include <cloth>

uniform sampler2D uColors;
uniform sampler2DArray uFields;

out vec2 vAt;
flat out float vUnitsPerPixel;
flat out vec3 vShieldAt, vSymbolAt;
flat out vec4 vShield, vPattern, vSymbol, vBanner;
flat out vec4 vPrimary, vSecondary, vTertiary, vSymbolColor, vTrim, vOutline;
#if WITH_LOGO
flat out uint vLogo;
#endif
#if WITH_TEXT
flat out uvec2 vText;
flat out vec4 vTextLine;
#endif

vec4 color(uint index) {
  uint width = uint(textureSize(uColors, 0).x);
  return texelFetch(uColors, ivec2(index % width, index / width), 0);
}

// A field's origin, scale from box units, and layer.
vec4 field(uint index) {
  vec4 tile = atlasTile(index);
  float layerSide = float(textureSize(uFields, 0).x);
  return vec4(vec3(tile.xy + 0.5, (tile.z - 1.0) / 100.0) / layerSide, tile.w);
}

void main() {
  vec4 cell = vec4(aCell);
  float side = min(cell.z, cell.w);
#if CLOTH
  vAt = placeCloth(cell, side);
#else
  gl_Position = placeInCell(cell, (cell.zw - side) / 2.0 + quadCorner() * side);
  vAt = quadCorner() * 100.0;
#endif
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

#if WITH_LOGO
  vLogo = aLogo.x;
#endif
#if WITH_TEXT
  vText = aText;
  vTextLine = aTextLine;
#endif
}
