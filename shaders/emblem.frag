// Paints the same layers in the same order as the SVG writer. Constants are in emblem-finish.ts.
// WITH_LOGO and WITH_TEXT are set only for a draw that has one.

#include <motion>
#include <tile-atlas>

uniform sampler2DArray uFields;

in vec2 vAt;
flat in float vUnitsPerPixel;
flat in vec3 vShieldAt, vSymbolAt;
flat in vec4 vShield, vPattern, vSymbol, vBanner;
flat in vec4 vPrimary, vSecondary, vTertiary, vSymbolColor, vTrim, vOutline;

#if CLOTH
in vec2 vCloth;
#endif
#if CLOTH && MOTION
in vec3 vPrevious;
#endif

layout(location = 0) out vec4 fragColor;

float unitsPerPixel;

const vec4 BLACK = vec4(0.0, 0.0, 0.0, 1.0);

// How deep inside each of a field's two outlines a point is, in box units; negative outside.
vec2 depths(vec4 field, vec2 at) {
  vec2 inBox = clamp(at, 0.0, 100.0);
  vec2 beyond = abs(at - inBox);
  return textureLod(uFields, vec3(field.xy + inBox * field.z, field.w), 0.0).rg - max(beyond.x, beyond.y);
}

float cover(float depth, float pixelsPerUnit) {
  return clamp(depth * pixelsPerUnit + 0.5, 0.0, 1.0);
}

// The share of a pixel's covered part that lies within `band` of the edge. Leaving the uncovered
// part out is what stops the dark outermost band from becoming a fringe at small sizes.
float within(float band, float depth, float pixelsPerUnit) {
  return 1.0 - cover(depth - band, pixelsPerUnit) / max(cover(depth, pixelsPerUnit), 1e-4);
}

vec4 tone(vec4 color, float amount) {
  return vec4(color.rgb * (1.0 - abs(amount)) + max(amount, 0.0), color.a);
}

vec4 metal(vec4 color, vec2 at) {
  float swing = abs(fract((at.x + at.y) / (2.0 * RIM_SHINE_SPAN)) * 4.0 - 2.0) - 1.0;
  return tone(color, RIM_SHINE * swing);
}

// Straight-alpha paint over a premultiplied ground.
vec4 paint(vec4 ground, vec4 color, float coverage) {
  return mix(ground, vec4(color.rgb, 1.0), color.a * coverage);
}

vec4 over(vec4 ground, vec4 layer) {
  return layer + ground * (1.0 - layer.a);
}

// A point of an inlay's tile, from 0 to 1 on each axis. The index 0 stands for no tile.
vec4 inlay(sampler2DArray tiles, uint index, vec2 at) {
  vec4 tile = atlasTile(index);
  vec2 texel = tile.xy + clamp(at * tile.z, 0.5, tile.z - 0.5);
  return textureLod(tiles, vec3(texel / float(textureSize(tiles, 0).x), tile.w), 0.0);
}

#if WITH_LOGO
uniform sampler2DArray uLogos;
flat in uint vLogo;
#endif

#if WITH_TEXT
uniform sampler2DArray uTexts;
// The tile, and the colour as 0xRRGGBBAA.
flat in uvec2 vText;
// A TextLine's y, bend, fold and wave.
flat in vec4 vTextLine;

// `at` is a point of the banner at rest, in the emblem's box.
vec4 withText(vec4 cloth, vec2 at) {
  vec2 from = at - vec2(50.0, vTextLine.x);
  from.y -= vTextLine.z * abs(from.x) + vTextLine.w * sin(from.x * TEXT_WAVE_RATE);
  // Unrolls the arc, in a form that also holds for a straight line.
  float bend = vTextLine.y;
  vec2 spoke = vec2(0.0, 1.0) + from * bend;
  float along = 2.0 * from.x / (length(spoke) + spoke.y);
  float across = (bend * dot(from, from) + 2.0 * from.y) / (length(spoke) + 1.0);

  // The text's left half is in the top of its tile, and its right half in the bottom.
  float side = along < 0.0 ? -1.0 : 1.0;
  vec2 inHalf = vec2(along - side * TEXT_HALF_CENTRE, across) / TEXT_TILE_SPAN;
  inHalf.y = clamp(inHalf.y, -0.2, 0.2) + side / 4.0;
  float ink = vText.x == 0u ? 0.0 : inlay(uTexts, vText.x, inHalf + 0.5).r;
#if CLOTH
  // Letters that a furl or a turn has crushed would only be noise.
  ink *= 1.0 - smoothstep(1.8, 3.2, unitsPerPixel / vUnitsPerPixel);
#endif
  return paint(cloth, vec4((vText.yyyy >> uvec4(24, 16, 8, 0)) & 255u) / 255.0, ink);
}
#endif

vec4 shield() {
  vec2 at = (vAt - vShieldAt.xy) * vShieldAt.z;
  float scale = 1.0 / (unitsPerPixel * vShieldAt.z);
  float depth = depths(vShield, at).r;
  if (cover(depth, scale) == 0.0) return vec4(0.0);
  vec2 areas = depths(vPattern, at);

  vec4 color = paint(vec4(0.0), vPrimary, 1.0);
  color = paint(color, vSecondary, cover(areas.r, scale));
  color = paint(color, vTertiary, cover(areas.g, scale));
  float light = FIELD_SHINE * (1.0 - at.y / 50.0);
  color = paint(color, vec4(vec3(step(0.0, light)), 1.0), abs(light));
  color = paint(color, BLACK, CREASE * cover(at.x - 50.0, scale));

  color = paint(color, BLACK, RIM_SHADOW * within(RIM_SHADOW_DEPTH, depth, scale));
  color = paint(color, tone(vTrim, KEYLINE_TONE), within(KEYLINE_DEPTH, depth, scale));
  color = paint(color, metal(vTrim, at), within(RIM_DEPTH, depth, scale));
  color = paint(color, tone(vTrim, BEVEL_TONE), within(BEVEL_DEPTH, depth, scale));
  color = paint(color, tone(vTrim, EDGE_TONE), within(EDGE_DEPTH, depth, scale));
  return color * cover(depth, scale);
}

vec4 withSymbol(vec4 color) {
  vec2 at = (vAt - vSymbolAt.xy) * vSymbolAt.z;
  float scale = 1.0 / (unitsPerPixel * vSymbolAt.z);
  if (max(abs(at.x - 50.0), abs(at.y - 50.0)) > 50.0 + 1.0 / scale) return color;
  float depth = depths(vSymbol, at).r;
  float shadowDepth = depths(vSymbol, at - vec2(0.0, SYMBOL_SHADOW_DROP)).r;

  color = paint(color, BLACK, SYMBOL_SHADOW * vOutline.a * cover(shadowDepth + SYMBOL_OUTLINE, scale));
  color = paint(color, vOutline, cover(depth + SYMBOL_OUTLINE, scale));
#if WITH_LOGO
  if (vLogo != 0u) return over(color, inlay(uLogos, vLogo, at / 100.0));
#endif
  return paint(color, tone(vSymbolColor, SYMBOL_SHINE * (1.0 - at.y / 50.0)), cover(depth, scale));
}

vec4 bannerEdged(vec4 color, float depth) {
  float scale = 1.0 / unitsPerPixel;
  color = paint(color, tone(vTrim, BANNER_EDGE_TONE), within(BANNER_EDGE_DEPTH, depth, scale));
  return color * cover(depth, scale);
}

vec4 bannerBack(float depth) {
  return bannerEdged(paint(vec4(0.0), metal(tone(vTrim, BANNER_BACK_TONE), vAt), 1.0), depth);
}

vec4 bannerFront(float depth) {
  float light = BANNER_SHINE * (1.0 - abs(vAt.x - 50.0) / 25.0);
  vec4 color = paint(vec4(0.0), tone(tone(vPrimary, BANNER_CLOTH_TONE), light / 2.0), 1.0);
#if WITH_TEXT
  color = withText(color, vAt);
#endif
  color = paint(color, tone(vTrim, light), within(BANNER_BORDER_DEPTH, depth, 1.0 / unitsPerPixel));
  return bannerEdged(color, depth);
}

void main() {
  unitsPerPixel = vUnitsPerPixel;
  vec2 banner = depths(vBanner, vAt);
#if CLOTH
  // Edges stay soft where a turn or a fold crowds them together.
  unitsPerPixel = max(unitsPerPixel, 0.7 * length(dFdx(vAt)));
  vec4 color = vCloth.y < 0.5 ? bannerBack(banner.g) : vCloth.y < 1.5 ? withSymbol(shield()) : bannerFront(banner.r);
  color.rgb = mix(color.rgb, vec3(step(0.0, vCloth.x) * color.a), min(abs(vCloth.x), 0.6));
#else
  vec4 color = shield();
  if (banner.g > -unitsPerPixel) color = over(bannerBack(banner.g), color);
  color = withSymbol(color);
  if (banner.r > -unitsPerPixel) color = over(color, bannerFront(banner.r));
#endif
  fragColor = color;
#if CLOTH && MOTION
  writeMotion(gl_FragCoord.xy - vPrevious.xy / vPrevious.z, vCloth.y / 2.0, color.a);
#elif MOTION
  writeMotion(vec2(0.0), 0.0, color.a);
#endif
}
