// Lights a metallic-roughness surface in the studio of avatar-layout.ts, and turns light into colour.
uniform vec3 uLightToward[3], uLightColor[3], uSky, uFloor;

// What arrives from round a direction. `sharpness` is 1 for a mirror and 2/3 for a matte surface.
vec3 surroundings(vec3 toward, float sharpness) {
  return mix(uFloor, uSky, 0.5 + 0.5 * toward.y * sharpness);
}

float fifthPower(float x) {
  return x * x * x * x * x;
}

// The GGX lobe with its height-correlated masking, times pi, as the glTF specification has them.
float highlight(float spread, float facing, float lit, float aligned) {
  float falloff = aligned * aligned * (spread - 1.0) + 1.0;
  float masking = lit * sqrt(mix(facing * facing, 1.0, spread)) + facing * sqrt(mix(lit * lit, 1.0, spread));
  return 0.5 * spread / max(falloff * falloff * masking, 1e-12);
}

vec3 lightSurface(vec3 normal, vec3 eye, vec3 base, float metallic, float roughness, float occlusion) {
  vec3 matte = base * (1.0 - metallic);
  vec3 mirror = mix(vec3(0.04), base, metallic);
  float spread = roughness * roughness * roughness * roughness;
  float facing = clamp(dot(normal, eye), 1e-3, 1.0);

  // Rough surfaces brighten less at their edges, and mirror a wider part of the room.
  vec3 reflected = mix(mirror, max(vec3(1.0 - roughness), mirror), fifthPower(1.0 - facing));
  vec3 mirrored = surroundings(mix(reflect(-eye, normal), normal, spread), 1.0 - roughness * roughness / 3.0);
  vec3 light = (matte * surroundings(normal, 2.0 / 3.0) * (1.0 - reflected) + reflected * mirrored) * occlusion;

  // A rough surface gets back, by second bounces, much of what its lobe loses to masking.
  matte += mirror * mirror * spread * 0.25;
  for (int index = 0; index < 3; index++) {
    vec3 halfway = normalize(uLightToward[index] + eye);
    float lit = max(dot(normal, uLightToward[index]), 0.0);
    vec3 fresnel = mix(mirror, vec3(1.0), fifthPower(1.0 - dot(eye, halfway)));
    float shine = highlight(spread, facing, lit, max(dot(normal, halfway), 0.0));
    light += (matte + fresnel * shine) * uLightColor[index] * lit;
  }
  return light;
}

// Khronos's PBR Neutral curve: colours stay as authored, and only highlights roll off.
vec3 toneMap(vec3 light) {
  const float KNEE = 0.76;
  float darkest = min(min(light.r, light.g), min(light.b, 0.08));
  light -= darkest - darkest * darkest / 0.16;
  float peak = max(max(light.r, light.g), max(light.b, KNEE));
  float rolled = 1.0 - (1.0 - KNEE) * (1.0 - KNEE) / (peak + 1.0 - 2.0 * KNEE);
  return mix(vec3(rolled), light * rolled / peak, 1.0 / (0.15 * (peak - rolled) + 1.0));
}

vec3 toSrgb(vec3 linear) {
  linear = clamp(linear, 0.0, 1.0);
  return mix(1.055 * pow(linear, vec3(1.0 / 2.4)) - 0.055, linear * 12.92, lessThan(linear, vec3(0.0031308)));
}
