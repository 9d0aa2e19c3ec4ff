// The pieces' attributes are described in renderer/batches/tiles/scene.ts. Software renderers pay
// for both sides of a branch, so what a frame doesn't use is left out by the WITH_ constants.
#include <motion>

uniform usampler2DArray uGrids;
uniform sampler2D uTable;
uniform sampler2DArray uAtlas;
uniform vec4 uCell;
uniform vec3 uSampling;
uniform int uTileCount;

flat in vec2 vOrigin;
flat in vec4 vTint;
flat in ivec4 vWhat;
flat in vec4 vShape, vReach, vBox;
#if FILLS || RECALLS
uniform sampler2D uOverview;
flat in vec2 vToTexel;
#endif
#if MOTION
in vec3 vMotion;
#endif

layout(location = 0) out vec4 fragColor;

const float OPAQUE = 0.998;
const float SIN_60 = 0.8660254;
// A point on the line between two texels takes the one on its right, whichever way the tile faces.
const float NUDGE = 0.001;

bool flagged(float flag) {
  return (vWhat.w & int(flag)) != 0;
}

vec4 entry(uint gid, float texel) {
  int tile = min(int(gid & 0x0fffffffu), uTileCount);
  int column = tile & int(TILES_PER_ROW) - 1;
  return texelFetch(uTable, ivec2(column * int(TEXELS_PER_TILE) + int(texel), tile / int(TILES_PER_ROW)), 0);
}

// Whole texels of a slot that is aligned to its size, so nothing can bleed in from a neighbour.
vec4 fetchTexel(vec4 slot, vec2 texel, float level) {
  int mip = FILTERED == 1 ? int(clamp(level, 0.0, max(slot.w - 1.0, 0.0))) : 0;
  return texelFetch(uAtlas, ivec3(ivec2(slot.xy + texel) >> mip, slot.z), mip) * min(slot.w, 1.0);
}

// The colour at a fraction of a picture. Coverage comes from the finest level: where the edges of
// two tiles meet, their blurred alphas would add up to a seam.
vec4 picture(uint gid, vec2 along, vec2 size, float texelsPerUnit) {
  vec4 slot = entry(gid, SLOT);
  vec2 texel = min(along * size + NUDGE, size - 0.5);
  vec4 fine = fetchTexel(slot, texel, 0.0);
  if (FILTERED == 0) return fine;
  vec4 coarse = fetchTexel(slot, texel, uSampling.z + log2(texelsPerUnit) + 0.01);
  return coarse.a > 0.1 ? coarse * (fine.a / coarse.a) : fine;
}

// Takes a point of the tile as shown back to its picture. Tiled applies the diagonal flip first.
vec2 unflip(uint gid, vec2 at, vec2 size, bool diagonal) {
  at = mix(at, size - at - 2.0 * NUDGE, notEqual(uvec2(gid) & uvec2(0x80000000u, 0x40000000u), uvec2(0)));
  return diagonal ? at.yx : at;
}

bool within(vec2 at, vec2 size) {
  return all(greaterThanEqual(at, vec2(0.0))) && all(lessThan(at, size));
}

vec4 cells(vec2 at) {
  vec2 size = vShape.xy;
  at = floor(at) + 0.5;
  vec2 cell = floor(at / size);
  at -= cell * size;
  cell -= vBox.xy;

  vec4 color = vec4(0.0);
  int layer = within(cell, vBox.zw) ? vWhat.y + vWhat.z : vWhat.y;
  // Front to back: empty cells cost one lookup, and covered ones nothing.
  do {
    uint gid = 0u;
    while (gid == 0u && layer > vWhat.y) gid = texelFetch(uGrids, ivec3(cell, --layer), 0).r;
    vec2 texel = unflip(gid, at, size, (gid & 0x20000000u) != 0u);
    color += fetchTexel(entry(gid, SLOT), texel, uSampling.z) * vTint * (1.0 - color.a);
  } while (layer > vWhat.y && color.a < OPAQUE);
  return color;
}

// `at` is measured from the bottom left corner of the tile's cell.
vec4 placedTile(uint gid, vec2 at) {
  vec4 sizes = entry(gid, SIZES);
  vec3 centre = entry(gid, CENTRE).xyz;
  bool diagonal = (gid & 0x20000000u) != 0u;
  at -= centre.xy;
  if (flagged(HEXAGONAL)) {
    vec2 first = diagonal ? vec2(0.5, SIN_60) : vec2(1.0, 0.0);
    vec2 turn = (gid & 0x10000000u) != 0u ? mat2(-0.5, SIN_60, -SIN_60, -0.5) * first : first;
    at = mat2(turn.x, -turn.y, turn.y, turn.x) * at;
    diagonal = false;
  }
  vec2 size = diagonal ? sizes.wz : sizes.zw;
  at += size / 2.0 - (diagonal ? centre.z : 0.0);
  if (!within(at, size)) return vec4(0.0);
  return picture(gid, unflip(gid, at, size, diagonal) / sizes.zw, sizes.xy, sizes.x / sizes.z);
}

// Every orientation is rows of evenly spaced cells, with alternate rows shifted.
vec4 lattice(vec2 at) {
  vec2 stride = vShape.xy;
  // The cells that could reach this point are visited front to back.
  vec2 order = vec2(flagged(LEFTWARD) ? -1.0 : 1.0, flagged(UPWARD) ? -1.0 : 1.0);
  vec2 window = ceil((vReach.zw - vReach.xy) / stride);
  vec2 skew = (window - 1.0) * step(order, vec2(0.0));
  float frontRow = floor((at.y - vReach.y) / stride.y) - skew.y;
  vec2 behind = vec2(0.0);

  vec4 color = vec4(0.0);
  // Mesa 22 miscompiles these as do-while loops: a pixel that leaves early gets a later `anchor`.
  while (behind.y < window.y && color.a < OPAQUE) {
    uint gid = 0u;
    vec2 anchor = vec2(0.0);
    while (gid == 0u && behind.y < window.y) {
      float row = frontRow - behind.y * order.y;
      float shifted = mod(row + float(flagged(EVEN)), 2.0);
      float place = floor((at.x - shifted * vShape.z - vReach.x) / stride.x) - skew.x - behind.x * order.x;
      anchor = vec2(place, row) * stride + vec2(shifted * vShape.z, vShape.w);
      vec2 cell = vec2(place, row);
      if (flagged(ISOMETRIC)) cell = vec2(ceil(row / 2.0) + place, floor(row / 2.0) - place);
      if (flagged(STAGGER_X)) cell = vec2(place * 2.0 + shifted, floor(row / 2.0));
      cell -= vBox.xy;
      if (within(cell, vBox.zw)) gid = texelFetch(uGrids, ivec3(cell, vWhat.y), 0).r;
      behind = behind.x + 1.0 < window.x ? behind + vec2(1.0, 0.0) : vec2(0.0, behind.y + 1.0);
    }
    color += placedTile(gid, at - anchor) * vTint * (1.0 - color.a);
  }
  return color;
}

vec4 sprite(vec2 at) {
  // Tiled rounds a position that is half way between two pixels up.
  vec2 along = mat2(vShape) * (at - vReach.xy - 8.0 * NUDGE);
  along = mix(along, fract(along), bvec2(flagged(REPEAT_X), flagged(REPEAT_Y)));
  if (!within(along, vec2(1.0))) return vec4(0.0);
  vec2 size = entry(uint(vWhat.y), SIZES).xy;
  return picture(uint(vWhat.y), along, size, length(vShape.xy * size)) * vTint;
}

vec4 colorAt(vec2 at) {
  if (WITH_SPRITE > 0.0 && vWhat.x == int(SPRITE)) return sprite(at);
  if (WITH_LATTICE > 0.0 && (WITH_CELLS == 0.0 || vWhat.x == int(LATTICE))) return lattice(at);
  return WITH_CELLS > 0.0 ? cells(at) : vec4(0.0);
}

vec4 sampleAt(vec2 index) {
  return colorAt(floor((index + 0.5) * uSampling.y) + 0.5);
}

// Averages samples that are fixed to the world, each weighted by how much of this pixel it stands
// for. Panning then only shifts weight between them, so nothing shimmers.
vec4 average(vec2 from, vec2 to) {
  vec4 sum = vec4(0.0);
  for (float y = floor(from.y); y < to.y; y++) {
    for (float x = floor(from.x); x < to.x; x++) {
      vec2 share = min(vec2(x, y) + 1.0, to) - max(vec2(x, y), from);
      sum += sampleAt(vec2(x, y)) * (share.x * share.y);
    }
  }
  return sum / ((to.x - from.x) * (to.y - from.y));
}

#if RECALLS
// The same average, from the overview. One filtered read weighs two samples on each axis.
vec4 recall(vec2 from, vec2 to) {
  vec2 perTexel = 1.0 / vec2(textureSize(uOverview, 0));
  vec2 first = floor(from), pair = first;
  vec4 sum = vec4(0.0);
  do {
    vec2 both = min(pair + 2.0, to) - max(pair, from);
    vec2 second = max(min(pair + 2.0, to) - pair - 1.0, 0.0);
    sum += textureLod(uOverview, (pair + vToTexel + 0.5 + second / both) * perTexel, 0.0) * (both.x * both.y);
    pair = pair.x + 2.0 < to.x ? pair + vec2(2.0, 0.0) : vec2(first.x, pair.y + 2.0);
  } while (pair.y < to.y);
  return sum / ((to.x - from.x) * (to.y - from.y));
}
#endif

void main() {
  vec2 at = vOrigin + (gl_FragCoord.xy - uCell.xy) * uSampling.x;
  vec2 from = (at - uSampling.x / 2.0) / uSampling.y;
  vec2 to = from + uSampling.x / uSampling.y;
#if FILLS
  fragColor = sampleAt(floor(gl_FragCoord.xy) - vToTexel);
#elif RECALLS
  fragColor = WITH_SPRITE > 0.0 && vWhat.x == int(SPRITE) ? average(from, to) : recall(from, to);
#else
  fragColor = FILTERED == 1 ? average(from, to) : colorAt(at);
#endif
#if MOTION
  writeMotion(vMotion.xy, vMotion.z, fragColor.a);
#endif
}
