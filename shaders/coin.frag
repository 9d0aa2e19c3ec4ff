#include <motion>

uniform sampler2DArray uSheets;
uniform float uSheetTexel;

flat in vec4 vBox;
flat in vec4 vPixelToSheet;
flat in vec4 vTint;
flat in vec3 vStyle;
#if MOTION
flat in vec4 vMotion;
flat in float vNearness;
#endif

layout(location = 0) out vec4 fragColor;

void main() {
  vec2 texel = gl_FragCoord.xy * vPixelToSheet.xy + vPixelToSheet.zw;
  texel = vStyle.y > 0.0 ? floor(texel) + 0.5 : texel;
  vec4 color = textureLod(uSheets, vec3(texel * uSheetTexel, vStyle.x), 0.0);
  // A point is square, so it can reach past the sprite and past the cell. The box does neither.
  if (color.a == 0.0 || any(greaterThan(abs(gl_FragCoord.xy - vBox.xy), vBox.zw))) discard;
  vec4 lit = color * vTint;
  fragColor = vec4(min(lit.rgb + color.a * vStyle.z, lit.a), lit.a);
#if MOTION
  writeMotion(gl_FragCoord.xy * vMotion.xy + vMotion.zw, vNearness, lit.a);
#endif
}
