// Places geometry in an element's cell and keeps it there, since a scissor can't vary within a draw.
// A cell is x, y, width and height in surface pixels. y runs down, so rows read back top first.

#ifdef VERTEX
uniform vec2 uSurfaceSize;
flat out vec4 vCellBounds;

// `pixel` is measured from the cell's top left corner.
vec4 placeInCell(vec4 cell, vec2 pixel) {
  vCellBounds = vec4(cell.xy, cell.xy + cell.zw);
  return vec4((cell.xy + pixel) / uSurfaceSize * 2.0 - 1.0, 0.0, 1.0);
}

// The same for a point in perspective. `seen.xy` is pixels from the cell's centre, times `seen.w`.
vec4 projectInCell(vec4 cell, vec4 seen) {
  return vec4(placeInCell(cell, cell.zw / 2.0).xy * seen.w + seen.xy / uSurfaceSize * 2.0, seen.zw);
}

// The corner of a quad from QuadMesh, 0 or 1 on each axis.
vec2 quadCorner() {
  return vec2(gl_VertexID & 1, (gl_VertexID >> 1) & 1);
}
#else
flat in vec4 vCellBounds;

// Needed only by geometry that can reach past its cell.
void keepInCell() {
  vec2 at = gl_FragCoord.xy;
  if (any(lessThan(at, vCellBounds.xy)) || any(greaterThan(at, vCellBounds.zw))) discard;
}
#endif
