// An instance is one element. Its palette takes each slot straight to the camera's space.
#include <attributes>
#include <cell>
#include <list>
#if MORPHED
#include <blendshapes>
#endif

out vec3 vPosition;
out vec3 vNormal;
flat out float vExposure;
#if MOTION
// Where the vertex was in the surface, times its depth then; that depth; and its nearness now.
out vec4 vPrevious;
#endif
#if TANGENTS
out vec4 vTangent;
#endif
#if COLORS
out vec4 vColor;
#endif
#if UVS
out vec4 vUvs;
#endif

#include <toon>

// The rows of the vertex's blended matrix. It stops at the first weight of zero.
mat3x4 skin(uint palette) {
  uvec4 joints = aJoints;
  vec4 weights = aWeights;
#if MORE_JOINTS
  uvec4 moreJoints = aMoreJoints;
  vec4 moreWeights = aMoreWeights;
#else
  uvec4 moreJoints = uvec4(0u);
  vec4 moreWeights = vec4(0.0);
#endif
  mat3x4 rows = mat3x4(0.0);
  do {
    uint at = palette + joints.x * 3u;
    rows += mat3x4(frameFloats(at), frameFloats(at + 1u), frameFloats(at + 2u)) * weights.x;
    joints = uvec4(joints.yzw, moreJoints.x);
    weights = vec4(weights.yzw, moreWeights.x);
    moreJoints = moreJoints.yzwx;
    moreWeights = vec4(moreWeights.yzw, 0.0);
  } while (weights.x > 0.0);
  return rows;
}

vec3 direction(vec3 vector) {
  return vector * inversesqrt(max(dot(vector, vector), 1e-30));
}

mat3 turnOf(mat3x4 rows) {
  return mat3(rows) * inversesqrt(max(dot(rows[0].xyz, rows[0].xyz), 1e-30));
}

// Cofactors keep normals true under uneven scales.
vec3 outward(vec3 normal, mat3x4 rows) {
  mat3 turn = turnOf(rows);
  mat3 cofactors = mat3(cross(turn[1], turn[2]), cross(turn[2], turn[0]), cross(turn[0], turn[1]));
  return direction(normal * cofactors) * (dot(turn[0], cofactors[0]) < 0.0 ? -1.0 : 1.0);
}

void main() {
  vec3 position = aPosition;
  vec3 normal = aNormal.xyz;
  vec3 tangent = vec3(0.0);
  vec3 previous = aPosition;
#if MORPHED
  Morph shaped = morph(aPose.yzw, uint(gl_VertexID), uint(PLANES));
  position += shaped.position;
  normal += shaped.normal;
  tangent = shaped.tangent;
  previous += shaped.previous;
#endif

  mat3x4 rows = skin(aPose.x);
  vNormal = outward(normal, rows);
  vPosition = vec4(position, 1.0) * rows;
#if SECOND_UVS
  vUvs = vec4(aUv, aSecondUv);
#elif UVS
  vUvs = aUv.xyxy;
#endif
#if TOON
  vTime = aTime;
#endif
#if OUTLINE
  vPosition = swollen(vPosition, vNormal, aLens.x);
#endif
  float depth = -vPosition.z;
  vec2 across = vPosition.xy * vec2(aLens.x, -aLens.x);
  gl_Position = projectInCell(aCell, vec4(across, depth * aLens.y + aLens.z, depth));
  gl_PointSize = 1.0;
  vExposure = aLens.w;
#if MOTION
  mat3x4 rowsBefore = skin(uint(aPrevious.x));
  previous = vec4(previous, 1.0) * rowsBefore;
#if OUTLINE
  previous = swollen(previous, outward(normal, rowsBefore), aPrevious.y);
#endif
  vec2 was = previous.xy * vec2(aPrevious.y, -aPrevious.y) - (aCell.xy + aCell.zw / 2.0) * previous.z;
  vec2 range = -aLens.z / (aLens.y + vec2(1.0, -1.0));
  vPrevious = vec4(was, -previous.z, (range.y - depth) / (range.y - range.x));
#endif

#if TANGENTS
  mat3 turn = turnOf(rows);
  vTangent = vec4(direction((aTangent.xyz + tangent) * turn), determinant(turn) < 0.0 ? -aTangent.w : aTangent.w);
#endif
#if COLORS
  vColor = aColor;
#endif
}
