#include "tape.glsl"

uniform sampler2D haze_map;

in vec2 uv;
in vec2 noise_uv;
flat in float spread;
flat in float saturation;
flat in float sharpness;
flat in float sickness;
flat in float blotches;
flat in float smear;

out vec4 pixel;  // the haze's brightness; I and Q, less their sharp share; blurred brightness

const vec2 sickly_tint = vec2(0.006, -0.035);  // towards yellow-green, in the highlights
const float weights[3] = float[](0.36, 0.4, 0.24);

void main() {
  vec3 scene = vec3(0.0);
  for (int tap = 0; tap < 3; ++tap) {
    vec2 lag = vec2((float(tap) - 0.35) * spread, 0.0);
    scene += weights[tap] * textureLod(scene_map, uv - lag, 0.0).rgb;
  }
  vec3 haze = textureLod(haze_map, uv, 0.0).rgb;
  vec3 bare = rgb_to_yiq * scene;
  vec3 hazy = rgb_to_yiq * sqrt(scene * scene + haze * haze);

  vec2 noise = textureLod(noise_map, noise_uv, 0.0).rg - 0.5;
  vec2 colour = hazy.yz * saturation - bare.yz * sharpness + noise * blotches +
                sickly_tint * (sickness * max(hazy.x - 0.12, 0.0));

  // Bright things smear along the line, as they do in a camcorder.
  float glare = (rgb_to_yiq * haze).x + smear * max(bare.x - 0.55, 0.0);
  pixel = vec4(glare, colour + no_colour, bare.x);
}
