#include "frame.glsl"
#include "light.glsl"

in vec2 offset;
flat in vec4 to_beam_glint;
flat in vec3 beam_tint;
flat in vec3 soft_tint;

out vec4 pixel;

void main() {
  float left = 1.0 - dot(offset, offset);
  if (left < 0.0) discard;
  vec3 normal = vec3(offset, sqrt(left));
  float facing = max(dot(normal, to_beam_glint.xyz), 0.0);
  float glint = saturate((facing - 0.965) / 0.035);
  // Its neighbours shade its underside.
  float open = 0.62 + 0.38 * offset.y;
  vec3 light = open * (beam_tint * facing + soft_tint * (0.4 + 0.6 * normal.z)) +
               to_beam_glint.w * glint * glint;
  // An alpha below 1 keeps some of its colour sharp on the tape.
  pixel = vec4(to_screen(light), 0.7);
}
