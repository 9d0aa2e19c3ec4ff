// One quad for each piece of the map, cut down to the part that is in view.
#include <attributes>
#include <cell>

uniform vec4 uCell;
// The world pixel at the top left corner, and the view's centre from the parallax origin.
uniform vec4 uView;
// World pixels to a screen pixel, between samples, and the mip level of that.
uniform vec3 uSampling;

flat out vec2 vOrigin;
flat out vec4 vTint;
flat out ivec4 vWhat;
flat out vec4 vShape, vReach, vBox;
#if MOTION
// How much uView has changed, and the previous zoom as a multiple of this one.
uniform vec4 uViewShift;
uniform float uZoomChange;
out vec3 vMotion;
#endif
#if FILLS || RECALLS
// Laid out in overview.ts.
uniform vec4 uWindows[int(MAX_WINDOWS) * 2];
// What takes a sample of this piece to its texel in the overview.
flat out vec2 vToTexel;
#endif

void main() {
  vec2 corner = uView.xy - (aPlace.xy + (1.0 - aPlace.zw) * uView.zw);
  vec4 onScreen = (aBounds - corner.xyxy) / uSampling.x;
  vec4 pixels = clamp(vec4(floor(onScreen.xy), ceil(onScreen.zw)), vec4(0.0), uCell.zwzw);
  vec2 pixel = mix(pixels.xy, pixels.zw, quadCorner());
  gl_Position = placeInCell(uCell, pixel);
#if MOTION
  vec2 own = aShift.xy + mat2(aTurn) * (corner + pixel * uSampling.x - aBounds.xy);
  vec2 camera = uViewShift.xy - (1.0 - aPlace.zw) * uViewShift.zw;
  vMotion = vec3(pixel - (pixel + (camera - own) / uSampling.x) * uZoomChange, aShift.z);
#endif
#if FILLS || RECALLS
  vec4 window = vec4(0.0);
  for (int at = 0; at < int(MAX_WINDOWS) * 2; at += 2) {
    if (aWhat.x == uint(SPRITE) || uWindows[at].x != float(aWhat.y)) continue;
    vToTexel = uWindows[at].yz;
    window = uWindows[at + 1];
  }
#endif
#if FILLS
  gl_Position = placeInCell(window, window.zw * quadCorner());
#endif
  vOrigin = corner;
  vTint = aTint;
  vWhat = ivec4(aWhat);
  vShape = aShape;
  vReach = aReach;
  vBox = aBox;
}
