// VRMC_materials_mtoon 1.0, for avatar.vert and avatar.frag. toon-layout.ts names its settings.
uniform vec4 uToon[int(TOON_VECTORS)];

// Coordinates after this much time, at this share of the material's speeds.
vec2 scrolled(vec2 uv, vec2 time, float share) {
  const vec3 PERIOD = vec3(2.0, 2.0, 6.28318531);
  vec3 speed = scrollSpeed * share;
  vec3 moved = mod(speed * time.x, PERIOD) + speed * time.y;
  return mat2(cos(moved.z), -sin(moved.z), sin(moved.z), cos(moved.z)) * (uv - 0.5) + 0.5 + moved.xy;
}

#ifdef VERTEX
flat out vec2 vTime;

#if OUTLINE
uniform vec4 uMapMatrix[int(MAP_COUNT)], uMapPlace[int(MAP_COUNT)];
uniform sampler2D uOutlineMap;

// A point of the outline's hull, from one of the surface. Both are in the camera's space.
vec3 swollen(vec3 point, vec3 normal, float focalLength) {
  float width = outlineWidth.x - outlineWidth.y * aCell.w * point.z / focalLength;
#if WITH_uOutlineMap && UVS
  vec4 place = uMapPlace[int(uOutlineMap_AT)];
  vec2 uv = mix(vUvs.xy, vUvs.zw, place.z);
#if SCROLLS
  uv = scrolled(uv, aTime, 1.0);
#endif
  width *= textureLod(uOutlineMap, mat2(uMapMatrix[int(uOutlineMap_AT)]) * uv + place.xy, 0.0).g;
#endif
  // A little farther off, so that where it has no width it doesn't show through a thin sheet.
  return (point + normal * width) * 1.0002;
}
#endif
#else
flat in vec2 vTime;
uniform sampler2D uShadeMap, uShiftMap, uMatcapMap, uRimMap, uScrollMask;

void scroll() {
#if SCROLLS
  float share = 1.0;
#if WITH_uScrollMask
  share = texture(uScrollMask, mapped(uScrollMask_AT)).b;
#endif
  uvs = vec4(scrolled(uvs.xy, vTime, share), scrolled(uvs.zw, vTime, share));
#endif
}

vec3 toon(vec3 lit, vec3 normal, vec3 emissive) {
  vec3 eye = normalize(-vPosition);
  vec3 shade = shadeColor;
  float shading = dot(normal, TOWARD) + shadingShift;
  vec3 rim = vec3(0.0);
#if RIM
  rim = rimColor * pow(clamp(1.0 - dot(normal, eye) + rimLift, 1e-6, 1.0), rimPower);
#endif
#if SHADE_IS_BASE
  shade *= baseTexel.rgb;
#elif WITH_uShadeMap
  shade *= texture(uShadeMap, mapped(uShadeMap_AT)).rgb;
#endif
#if WITH_uShiftMap
  shading += texture(uShiftMap, mapped(uShiftMap_AT)).r * uMapPlace[int(uShiftMap_AT)].w;
#endif
#if WITH_uMatcapMap
  vec3 across = normalize(vec3(eye.z, 0.0, -eye.x));
  vec2 onSphere = vec2(dot(across, normal), -dot(cross(eye, across), normal));
  rim += matcapColor * texture(uMatcapMap, onSphere * 0.495 + 0.5).rgb;
#endif
#if WITH_uRimMap
  rim *= texture(uRimMap, mapped(uRimMap_AT)).rgb;
#endif
  shading = clamp(0.5 + 0.5 * shading / max(1.0 - shadingToony, 1e-4), 0.0, 1.0);
  vec3 ambient = mix(FLOOR, SKY, 0.5 + 0.5 * normal.y * (1.0 - giEqualization));
  vec3 color = mix(shade, lit, shading) * KEY + lit * ambient + emissive;
#if RIM || WITH_uMatcapMap
  color += rim * mix(vec3(1.0), KEY + ambient, rimLighting);
#endif
#if OUTLINE
  // With a constant here, the compiler drops the lighting from a plain outline.
  color = LIT_OUTLINE == 1 ? outlineColor * mix(vec3(1.0), color, outlineLighting) : outlineColor;
#endif
  return color;
}
#endif
