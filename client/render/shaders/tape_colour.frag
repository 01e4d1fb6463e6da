// Tape keeps an eighth as much detail in colour as in brightness, and plays the colour late. This
// small picture holds that colour, and all else that changes slowly: the haze and the vignette.
#include "tape.glsl"

uniform sampler2D haze_map;

in vec2 uv;

out vec4 pixel;  // the haze's brightness; I and Q, less their sharp share; the gain

const vec2 sickly_tint = vec2(0.012, -0.035);  // towards yellow-green, in the highlights

void main() {
  // The taps lie between pixels, so each averages four.
  float spread = dot_width * strength * (2.4 + 1.6 * threat + 6.0 * glitch);
  vec3 scene = vec3(0.0);
  const float weights[4] = float[](0.26, 0.34, 0.25, 0.15);
  for (int tap = 0; tap < 4; ++tap) {
    vec2 place = uv - vec2((float(tap) - 0.6) * spread, 0.0);
    scene += weights[tap] * textureLod(scene_map, place, 0.0).rgb;
  }
  vec3 haze = textureLod(haze_map, uv, 0.0).rgb;
  vec3 bare = rgb_to_yiq * scene;
  vec3 hazy = rgb_to_yiq * sqrt(scene * scene + haze * haze);

  vec4 noise = textureLod(noise_map, uv * vec2(0.11, 0.47) + noise_offset, 0.0) - 0.5;
  vec2 colour = hazy.yz * (1.0 - strength * (0.14 + 0.14 * threat)) - bare.yz * sharp_share();
  colour += strength * (sickly_tint * max(hazy.x - 0.12, 0.0) * (1.0 + threat) +
                        noise.rg * (0.014 + 0.04 * threat + 0.12 * glitch));

  vec2 off_centre = uv - 0.5;
  float corner = dot(off_centre, off_centre);
  float vignette = strength * corner * (0.55 + 1.1 * corner + 0.55 * threat);
  // Bright things smear along the line, as they do in a camcorder.
  float smear = strength * 0.5 * max(bare.x - 0.55, 0.0);
  pixel = vec4((rgb_to_yiq * haze).x + smear, colour + 128.0 / 255.0, 1.0 - vignette);
}
