// An instance is a page of coins, or of their shadows. A coin is one point sprite, or where it is
// too large for that, six vertices. The layouts are in coin-layout.ts and field-table.ts.
#include <attributes>
#include <cell>
#include <tile-atlas>
#include <list>
#include <blendshapes>

uniform usampler2D uCoins;
uniform sampler2D uFields;
uniform int uVerticesPerCoin;

// The centre and half the size of the sprite's visible part.
flat out vec4 vBox;
flat out vec4 vPixelToSheet;
flat out vec4 vTint;
// The layer, whether to keep pixels square, and how much white to add.
flat out vec3 vStyle;
#if MOTION
// A pixel has moved by its position times xy, plus zw.
flat out vec4 vMotion;
flat out float vNearness;
#endif

// The coin, and the row of its field's settings.
uvec4 coin;
int field;

float part(uvec3 bits) {
  return float((coin[bits.x] >> bits.y) & ((1u << bits.z) - 1u));
}

vec4 setting(float texel) {
  return texelFetch(uFields, ivec2(texel, field), 0);
}

// Centres a point on the part of the sprite that is in its cell, or takes a corner of that part.
void place(vec4 cell, vec4 box, bool shown) {
  vec4 visible = clamp(box, vec4(0.0), cell.zwzw);
  vec2 extent = visible.zw - visible.xy;
  int corner = gl_VertexID % 6;
  vec2 along = uVerticesPerCoin == 1 ? vec2(0.5) : vec2((0x32 >> corner) & 1, (0x2c >> corner) & 1);
  gl_Position = placeInCell(cell, visible.xy + along * extent);
  gl_PointSize = max(max(extent.x, extent.y), 1.0);
  vBox = vec4(cell.xy + visible.xy + extent / 2.0, extent / 2.0);
  if (!shown || min(extent.x, extent.y) <= 0.0) gl_Position = vec4(2.0, 2.0, 2.0, 1.0);
}

struct Pose {
  vec4 box;
  float size, lift, pop, eased;
};

// `shapes` is what squash, and then stretch, add to the top right corner of a coin of size 1.
Pose pose(vec4 shapes) {
  vec4 view = setting(VIEW);
  vec4 area = setting(SCATTER_AREA);
  vec4 timing = setting(TIMING);
  float variation = timing.z;

  float state = part(STATE);
  vec2 ground = uintBitsToFloat(coin.xy);
  if (state == SCATTERED) ground = area.xy + ground * area.zw;
  float size = view.z * (part(SIZE) == 0.0 ? view.w : exp2((part(SIZE) - SIZE_OF_ONE) / SIZE_STEPS));

  // A parabola through (0, 0), (0.5, 1) and (1, 0), repeated by taking the fraction of the time.
  float t = fract(timing.x + part(PHASE) / 256.0 * max(variation, part(OWN_PHASE)));
  float height = mix(1.0, part(HEIGHT) / 255.0, max(variation, part(OWN_HEIGHT)));
  float lift = 4.0 * t * (1.0 - t) * height * part(JUMPS);

  float ticks = mod(setting(LOOK).z - part(POP_START) + POP_TICKS, 65536.0) - POP_TICKS;
  float pop = float(state == POPPING) * clamp(ticks / (POP_TICKS * POP_SECONDS), 0.0, 1.0);
  float eased = pop * (2.0 - pop);

  vec2 corner = vec2(0.5, 1.0);
#if SHAPED
  // It squashes as it meets the ground, and otherwise stretches with its speed.
  float speed = abs(1.0 - 2.0 * t);
  float jumping = part(JUMPS) * float(timing.w > 0.0);
  corner = max(corner + mix(shapes.zw * speed, shapes.xy, smoothstep(0.72, 1.0, speed)) * jumping, 0.01);
#endif
  float isShadow = float(aPage.w);
  vec2 foot = (ground - view.xy) * view.z;
  vec2 centre = foot - vec2(0.0, size * (corner.y / 2.0 + eased * 0.9) + lift * timing.w * view.z);
  vec2 reach = size * corner * vec2(1.0, 0.5) * (1.0 + POP_GROWTH * eased);
  centre = mix(centre, foot, isShadow);
  reach = mix(reach, vec2(corner.x, 0.5 * SHADOW_FLATNESS) * size * (1.0 - 0.3 * lift), isShadow);
  return Pose(vec4(centre - reach, centre + reach), size, lift, pop, eased);
}

#if MOTION
// Poses the coin as it was, with the previous frame's settings and, if it has been edited, bits.
void findMotion(int slot, vec4 cell, vec4 box, vec4 shapes) {
  uvec4 now = coin;
  uint edited = frameWords(1u + aPage.y / 4u)[aPage.y % 4u];
  if (edited != 0u) coin = frameWords(edited + uint(slot));
  bool existed = part(STATE) != ABSENT;
  field++;
  vec4 was = pose(shapes).box;
  field--;
  coin = now;
  vec2 growth = 1.0 - (was.zw - was.xy) / (box.zw - box.xy);
  vMotion = existed ? vec4(growth, box.xy - was.xy - (cell.xy + box.xy) * growth) : vec4(0.0);
  vNearness = aPage.w == 1u ? 0.0 : 1.0;
}
#endif

void main() {
  int slot = gl_VertexID / uVerticesPerCoin;
  coin = texelFetch(uCoins, ivec2(slot, aPage.y), 0);
  field = int(aPage.x) * (1 + MOTION);
  float isShadow = float(aPage.w);
  vec4 cell = setting(CELL);
  vec4 timing = setting(TIMING);
  vec4 flipbook = setting(FLIPBOOK);
  vec4 look = setting(LOOK);

  vec4 shapes = vec4(0.0), earlierShapes = vec4(0.0);
#if SHAPED
  Morph squash = morph(frameWords(uint(look.w)).xyz, 0u, 1u);
  Morph stretch = morph(frameWords(uint(look.w) + 1u).xyz, 0u, 1u);
  shapes = vec4(squash.position.xy, stretch.position.xy);
  earlierShapes = vec4(squash.previous.xy, stretch.previous.xy);
#endif
  Pose now = pose(shapes);
  vec4 box = now.box;
  float size = now.size, lift = now.lift, pop = now.pop, eased = now.eased;
  float state = part(STATE);
  place(cell, box, slot < int(aPage.z) && state != ABSENT && (state != POPPING || isShadow == 0.0));
#if MOTION
  findMotion(slot, cell, box, earlierShapes);
#endif

  float turn = timing.y + part(FRAME) / 256.0 * max(timing.z, part(OWN_FRAME)) + eased * 1.5;
  float frame = min(floor(fract(turn) * flipbook.x + 1e-4), flipbook.x - 1.0);

  float columns = flipbook.y;
  float wanted = (min(size / FRAME_STRETCH, flipbook.z) + 2.0 * FRAME_PADDING) * columns;
  float level = clamp(ceil(log2(wanted) - 1e-4) - MIN_TILE_LEVEL, 0.0, LEVELS - 1.0);
  int entry = int((part(METAL) == 0.0 ? look.y : part(METAL) - 1.0) * LEVELS + level);
  vec4 sheet = atlasTile(uint(setting(SHEETS + float(entry >> 2))[entry & 3]));
  float pitch = floor((sheet.z + 0.5) / columns);
  float row = floor((frame + 0.5) / columns);
  vec2 origin = sheet.xy + vec2(frame - row * columns, row) * pitch + FRAME_PADDING;
  vec2 scale = min(pitch - 2.0 * FRAME_PADDING, flipbook.z) / (box.zw - box.xy);
  vPixelToSheet = vec4(scale, origin - (box.xy + cell.xy) * scale);

  float opacity = 1.0 - pop * pop * pop;
  vec4 tint = vec4(vec3((uvec3(part(TINT)) >> uvec3(0, 6, 12)) & 63u) / 63.0, 1.0) * opacity;
  vTint = mix(tint, vec4(0.0, 0.0, 0.0, look.x * (1.0 - 0.4 * lift)), isShadow);
  vStyle = vec3(sheet.w, flipbook.w, 0.55 * eased * opacity);
}
