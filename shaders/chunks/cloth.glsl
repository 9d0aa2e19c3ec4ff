// Places an emblem that turns, ripples or has shapes. The attributes are in cloth-painter.ts.
#include <list>
#include <blendshapes>

// How much light the cloth has gained, and the layer.
out vec2 vCloth;
#if MOTION
// Where the point was in the surface, times its depth then; and that depth.
out vec3 vPrevious;
#endif

const float TURN = 6.2831853;

// How far the ripple moves a point down, and its slope there. `wave` is its strength and phase.
vec2 ripple(float x, vec2 wave) {
  float angle = TURN * (x / RIPPLE_LENGTH - wave.y);
  // The shield holds the middle, so the ends move most.
  float height = RIPPLE_HEIGHT * wave.x * (0.45 + 0.55 * abs(x - 50.0) / 50.0);
  return height * vec2(sin(angle), cos(angle) * TURN / RIPPLE_LENGTH);
}

// Box units from the centre, times the depth; and the depth. The near edge keeps its height.
vec3 turned(vec2 point, float angle) {
  point = clamp(point, 0.0, 100.0) - 50.0;
  return vec3(point.x * cos(angle), point.y, 1.0 + (point.x * sin(angle) + 50.0 * abs(sin(angle))) / EYE_DISTANCE);
}

// Returns the point of the emblem at rest that this vertex shows.
vec2 placeCloth(vec4 cell, float side) {
  // Seen from behind, the layers come in the other order.
  float layer = 1.0 + float(gl_InstanceID % int(LAYERS) - 1) * (cos(aTurn.x) < 0.0 ? -1.0 : 1.0);
  float isCloth = float(layer != 1.0);
  // All but one of the shield's columns collapse, which leaves it one quad.
  vec2 rest = mix(vec2(ceil(aUV.x), aUV.y) * 100.0, vec2(aUV.x * 100.0, mix(aBand.x, aBand.y, aUV.y)), isCloth);

#if SHAPED
  Morph shaped = morph(aShapes, uint(gl_VertexID), 2u);
#else
  Morph shaped = UNMOVED;
#endif
  vec2 rippled = ripple(rest.x, aWave.xy);
  vec3 seen = turned(rest + (shaped.position.xy + vec2(0.0, rippled.x)) * isCloth, aTurn.x);
  gl_Position = projectInCell(cell, vec4(seen.xy * side / 100.0, 0.0, seen.z));
  float folds = (shaped.normal.x + rippled.y * 0.6) * isCloth;
  vCloth = vec2(folds - 0.45 * (1.0 - abs(cos(aTurn.x))), layer);
#if MOTION
  vec3 was = turned(rest + (shaped.previous.xy + vec2(0.0, ripple(rest.x, aWave.zw).x)) * isCloth, aTurn.y);
  vPrevious = vec3(was.xy * side / 100.0 + (cell.xy + cell.zw / 2.0) * was.z, was.z);
#endif
  return rest;
}
