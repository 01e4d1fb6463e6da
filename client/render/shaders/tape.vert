// Plays the tape: brightness at full detail, with the colour picture laid under it.
#include "screen.glsl"
#include "tape.glsl"

uniform float snow;
uniform float tunnel;
uniform float level;  // 0 is faded to black
uniform float brightness;
uniform float cctv;  // 1 for the grey picture of a security camera

out vec2 uv;
flat out vec2 noise_start;  // in texels
flat out float faults;
flat out float separation;  // how far red and blue are pulled apart
flat out float sharpness;
flat out float grain;
flat out float vignette;
flat out vec3 mixer;  // the gains of the picture, of the static, and of all
flat out float exponent;
flat out float colourful;

void main() {
  uv = cover_viewport();
  noise_start = floor(noise_offset * float(noise_side)) + 0.5;
  faults = min(strength, 1.0);
  colourful = 1.0 - cctv;
  separation = colourful * strength * (0.22 + 0.2 * threat + 0.6 * glitch);
  sharpness = sharp_share();
  grain = strength * (0.08 + 0.1 * threat + 0.06 * cctv);
  vignette = strength * (0.45 + 0.3 * threat + 0.3 * cctv) + tunnel * (1.0 + 9.0 * tunnel);
  mixer = vec3(1.0 - snow, snow, 1.0) * level;
  exponent = 1.0 / brightness;
}
