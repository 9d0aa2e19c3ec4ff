// Lights a metallic-roughness surface in the studio of avatar-layout.ts, and turns light into colour.
// Its three lights are the columns of LIGHT_TOWARD and LIGHT_COLOR, and are worked out side by side.

// What arrives from round a direction. `sharpness` is 1 for a mirror and 2/3 for a matte surface.
vec3 surroundings(vec3 toward, float sharpness) {
  return mix(STUDIO_FLOOR, STUDIO_SKY, 0.5 + 0.5 * toward.y * sharpness);
}

#define fifthPower(x) (((x) * (x)) * ((x) * (x)) * (x))

// The GGX lobe of the glTF specification, times pi, with Hammon's fit to its masking.
// `aligned` is the square of the cosine between the normal and the halfway vector.
vec3 highlights(float width, float facing, vec3 lit, vec3 aligned) {
  vec3 falloff = aligned * (width * width - 1.0) + 1.0;
  vec3 masking = mix(2.0 * facing * lit, lit + facing, width);
  return 0.5 * width * width / max(falloff * falloff * masking, 1e-12);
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
  vec3 toward = normal * LIGHT_TOWARD;
  vec3 lit = max(toward, 0.0);
  // The halfway vectors, before they are normalised, have these squared lengths.
  vec3 halfway = 2.0 + 2.0 * (eye * LIGHT_TOWARD);
  vec3 along = max(toward + dot(normal, eye), 0.0);
  vec3 shine = lit * highlights(roughness * roughness, facing, lit, min(along * along / halfway, 1.0));
  vec3 grazing = 1.0 - 0.5 * sqrt(halfway);
  vec3 white = shine * fifthPower(grazing);
  return light + matte * (LIGHT_COLOR * lit) + mirror * (LIGHT_COLOR * (shine - white)) + LIGHT_COLOR * white;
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
