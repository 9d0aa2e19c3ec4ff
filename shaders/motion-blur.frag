// Rebuilds what an open shutter would have seen. A pixel is first averaged along its own streak, and
// then whatever passes in front of it is laid over that. Colours are premultiplied throughout, so
// empty space takes part like any other still background.
#include <streaks>

uniform sampler2D uColor;

// Surfaces whose nearness differs by less than this are level.
const float LEVEL = 0.002;
const float MOST_SAMPLES = 32.0;

vec4 colorAt(vec2 at) {
  return texelFetch(uColor, inCell(at), 0);
}

// 0 for streaks that belong to one moving surface, and 1 for those of two.
float unlike(vec2 one, vec2 other) {
  return smoothstep(0.3, 0.6, distance(one, other) / max(length(longer(one, other)), 1.0));
}

float samplesFor(vec2 path) {
  return clamp(ceil(length(path)), 2.0, MOST_SAMPLES);
}

vec4 alongOwnStreak(vec2 at, vec4 own) {
  vec2 path = streak(own);
  float count = samplesFor(path);
  vec4 sum = colorAt(at) * 1e-3;
  float total = 1e-3;
  for (float index = 0.5; index < count; index++) {
    vec2 place = at + path * (index / count - 0.5);
    vec4 other = motionAt(place);
    // What is in front keeps to its own streak.
    float weight = 1.0 - step(own.z + LEVEL, other.z) * other.w * unlike(path, streak(other));
    sum += colorAt(place) * weight;
    total += weight;
  }
  return sum / total;
}

vec4 withPassersBy(vec4 color, vec2 at, vec4 own, vec2 path) {
  float count = samplesFor(path);
  float span = length(path);
  vec2 ownPath = streak(own);
  vec4 sum = vec4(0.0);
  for (float index = 0.5; index < count; index++) {
    float along = index / count - 0.5;
    vec2 place = at + path * along;
    vec4 other = motionAt(place);
    vec2 otherPath = streak(other);
    // A pixel spreads evenly over its streak, and a sample stands for one step of this one.
    float reach = abs(dot(otherPath, path)) / (span * span);
    float share = clamp((reach / 2.0 - abs(along)) * count + 0.5, 0.0, 1.0) / max(reach * count, 1.0);
    float inFront = max(step(own.z - LEVEL, other.z), 1.0 - own.w);
    sum += colorAt(place) * (share * inFront * unlike(ownPath, otherPath) * step(0.5, reach * span));
  }
  sum /= max(sum.a, 1.0);
  return sum + color * (1.0 - sum.a);
}

// Hue is the direction, with red to the right; grey is still, and 8 pixels is nearly full colour.
vec4 debugColor(vec4 motion) {
  float speed = length(motion.xy);
  vec3 hue = 0.5 + 0.5 * (motion.xy / max(speed, 1e-6)) * mat3x2(1.0, 0.0, -0.5, 0.866, -0.5, -0.866);
  return vec4(mix(vec3(0.5), hue, 1.0 - exp(-speed / 3.0)), 1.0) * motion.w;
}

void main() {
  vec2 at = gl_FragCoord.xy - vec2(vCell.xy);
  vec4 own = motionAt(at);
  vec2 longest = vLook.x > 0.0 ? tileAt(ivec2(at / TILE)) : vec2(0.0);
  fragColor = colorAt(at);
  if (vLook.y > 0.0) fragColor = debugColor(own);
  else if (length(longest) >= 0.5) {
    if (length(streak(own)) >= 0.5) fragColor = alongOwnStreak(at, own);
    fragColor = withPassersBy(fragColor, at, own, longest);
  }
}
