// Adds up the active shapes that reach a vertex's block, and looks at no others. The lists are laid
// out in active-shapes.ts, and the deltas in shape-set.ts. Needs <list>.
uniform isampler2D uDeltas;

struct Morph {
  vec3 position, normal, tangent;
  // The position's delta under the previous frame's weights.
  vec3 previous;
};

const Morph UNMOVED = Morph(vec3(0.0), vec3(0.0), vec3(0.0), vec3(0.0));

uint countBits(uint bits) {
  bits -= (bits >> 1) & 0x55555555u;
  bits = (bits & 0x33333333u) + ((bits >> 2) & 0x33333333u);
  return (((bits + (bits >> 4)) & 0x0f0f0f0fu) * 0x01010101u) >> 24;
}

vec3 delta(uint index) {
  ivec4 texel = texelFetch(uDeltas, listPlace(index), 0);
  return vec3(texel.xyz) * intBitsToFloat((texel.w + 127) << 23);
}

// `lists` is what writeActiveShapes() gave. `planes` is 1, 2 with normals or 3 with tangents too.
Morph morph(uvec3 lists, uint vertex, const uint planes) {
  Morph sum = UNMOVED;
  uint block = vertex / uint(BLOCK) - lists.y;
  uint bit = 1u << (vertex % uint(BLOCK));
  uint next = block < lists.z ? frameWords(lists.x + block / 4u)[block % 4u] : 0u;
  do {
    uvec4 entry = frameWords(next);
    if ((entry.x & bit) != 0u) {
      uint own = entry.y & 3u;
      uint first = (entry.y >> 3) + countBits(entry.x & (bit - 1u)) * own;
      vec2 weights = uintBitsToFloat(entry.zw);
      vec3 moved = delta(first);
      sum.position += moved * weights.x;
      sum.previous += moved * weights.y;
      if (planes > 1u && own > 1u) sum.normal += delta(first + 1u) * weights.x;
      if (planes > 2u && own > 2u) sum.tangent += delta(first + 2u) * weights.x;
    }
    next = (entry.y & 4u) == 0u ? 0u : next + 1u;
  } while (next != 0u);
  return sum;
}
