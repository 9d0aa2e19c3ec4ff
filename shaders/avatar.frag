#include <cell>
#include <motion>
#include <studio>

uniform vec4 uBaseColor;
uniform vec3 uEmissive;
// Metallic, roughness and the alpha cutoff.
uniform vec3 uFinish;
// For each map, its 2 × 2 matrix; and its offset, set of coordinates and strength.
uniform vec4 uMapMatrix[int(MAP_COUNT)], uMapPlace[int(MAP_COUNT)];
uniform sampler2D uBaseMap, uMetalMap, uNormalMap, uOcclusionMap, uEmissiveMap;

in vec3 vPosition;
in vec3 vNormal;
flat in float vExposure;
#if MOTION
in vec4 vPrevious;
#endif
#if TANGENTS
in vec4 vTangent;
#endif
#if COLORS
in vec4 vColor;
#endif
#if UVS
in vec4 vUvs;
#else
const vec4 vUvs = vec4(0.0);
#endif

layout(location = 0) out vec4 fragColor;

vec4 uvs, baseTexel;

vec2 mapped(float map) {
#if PLAIN_UVS
  return uvs.xy;
#else
  vec4 place = uMapPlace[int(map)];
  return mat2(uMapMatrix[int(map)]) * mix(uvs.xy, uvs.zw, place.z) + place.xy;
#endif
}

#include <toon>

vec3 surfaceNormal() {
  vec3 right = dFdx(vPosition), down = dFdy(vPosition);
#if FLAT
  vec3 normal = normalize(cross(normalize(down), normalize(right)));
  float side = 1.0;
#else
  vec3 normal = normalize(vNormal);
  float side = gl_FrontFacing == (INSIDE_OUT == 0) ? 1.0 : -1.0;
#endif
#if WITH_uNormalMap
  vec2 uv = mapped(uNormalMap_AT);
  vec3 bump = texture(uNormalMap, uv).xyz * 2.0 - 1.0;
  bump.xy *= uMapPlace[int(uNormalMap_AT)].w;
#if TANGENTS
  vec3 along = normalize(vTangent.xyz - normal * dot(normal, vTangent.xyz));
  vec3 up = cross(normal, along) * vTangent.w;
#else
  // The directions in which u grows and v shrinks, since a map's top row is v = 0.
  vec2 uvRight = dFdx(uv), uvDown = dFdy(uv);
  vec3 acrossDown = cross(normal, down), acrossRight = cross(right, normal);
  vec3 along = acrossDown * uvRight.x + acrossRight * uvDown.x;
  vec3 up = -(acrossDown * uvRight.y + acrossRight * uvDown.y);
  bump.xy *= side * inversesqrt(max(max(dot(along, along), dot(up, up)), 1e-36));
#endif
  normal = normalize(mat3(along, up, normal) * bump);
#endif
  return normal * side;
}

void main() {
  uvs = vUvs;
#if TOON
  scroll();
#endif
  vec4 base = uBaseColor;
  vec2 finish = uFinish.xy;
  vec3 emissive = uEmissive;
  float occlusion = 1.0;
#if COLORS
  base *= vColor;
#endif
#if WITH_uBaseMap
  baseTexel = texture(uBaseMap, mapped(uBaseMap_AT));
  base *= baseTexel;
#endif
#if WITH_uMetalMap
  finish *= texture(uMetalMap, mapped(uMetalMap_AT)).bg;
#endif
#if WITH_uOcclusionMap
  occlusion = mix(1.0, texture(uOcclusionMap, mapped(uOcclusionMap_AT)).r, uMapPlace[int(uOcclusionMap_AT)].w);
#endif
#if WITH_uEmissiveMap
  emissive *= texture(uEmissiveMap, mapped(uEmissiveMap_AT)).rgb;
#endif
#if !UNLIT
  vec3 normal = surfaceNormal();
#endif
#if TOON && !UNLIT
  base.rgb = toon(base.rgb, normal, emissive);
#endif
  // Derivatives need the neighbouring pixels, so nothing is discarded until they are taken.
  keepInCell();
#if MASKED
  if (base.a < uFinish.z) discard;
#endif

#if UNLIT || TOON
  vec3 color = base.rgb * vExposure;
#else
  // A polished highlight is narrower than a pixel, and would sparkle.
  float roughness = clamp(finish.y, 0.07, 1.0);
  vec3 light = lightSurface(normal, normalize(-vPosition), base.rgb, finish.x, roughness, occlusion);
  vec3 color = toneMap((light + emissive) * vExposure);
#endif
  fragColor = vec4(toSrgb(color), 1.0) * (BLENDED == 1 ? clamp(base.a, 0.0, 1.0) : 1.0);
#if MOTION
  // A point that was behind the camera has no place to have come from.
  vec2 moved = vPrevious.z > 0.0 ? gl_FragCoord.xy - vPrevious.xy / vPrevious.z : vec2(0.0);
  writeMotion(moved, vPrevious.w, fragColor.a);
#endif
}
