// Tape keeps an eighth as much detail in colour as in brightness, and plays the colour late. This
// small picture holds that colour, and all else that changes slowly: the haze, and the ringing.
#include "screen.glsl"
#include "tape.glsl"

out vec2 uv;
out vec2 noise_uv;
flat out float spread;  // between taps
flat out float saturation;
flat out float sharpness;
flat out float sickness;
flat out float blotches;
flat out float smear;

void main() {
  uv = cover_viewport();
  noise_uv = uv * vec2(0.11, 0.47) + noise_offset;
  spread = dot_width * strength * (3.2 + 1.2 * threat + 6.0 * glitch);
  saturation = 1.0 - strength * (0.12 + 0.08 * threat);
  sharpness = sharp_share();
  sickness = strength * (1.0 + 0.5 * threat);
  blotches = strength * (0.022 + 0.045 * threat + 0.12 * glitch);
  smear = strength * 0.5;
}
