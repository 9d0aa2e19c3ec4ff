// The second output of a pass that writes motion. Without MOTION, this chunk is left out.
layout(location = 1) out vec4 fragMotion;

// `pixels` is how far the content has moved since the previous frame. `nearness` puts surfaces in
// order for the blur, from 0 at the back to 1. Both blend as the colour does.
void writeMotion(vec2 pixels, float nearness, float coverage) {
  fragMotion = vec4(clamp(pixels, -30000.0, 30000.0), nearness, 1.0) * coverage;
}
