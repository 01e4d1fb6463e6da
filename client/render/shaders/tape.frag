// Plays the tape: brightness at full detail, with the colour picture laid under it.
#include "tape.glsl"

uniform sampler2D colour_map;
uniform sampler2D line_map;  // a Scanline for each row
uniform float snow;
uniform float level;     // 0 is faded to black
uniform float exponent;  // the player's brightness setting

in vec2 uv;

out vec4 pixel;

const float dropout_length = 0.07;
const float lens_bulge = 0.1;

void main() {
  ivec2 at = ivec2(gl_FragCoord.xy);
  vec4 line = texelFetch(line_map, ivec2(at.y, 0), 0);
  // Each row starts at its own place in the noise, so that no repeat shows.
  ivec2 noise_at = at + ivec2(noise_offset * float(noise_side)) + ivec2((at.y * at.y * 7) >> 2, 0);
  vec4 noise = texelFetch(noise_map, noise_at & (noise_side - 1), 0) - 0.5;

  vec2 off_centre = uv - vec2(0.5 + line.x, 0.5);
  float corner = dot(off_centre, off_centre);
  vec2 place = 0.5 + off_centre * (1.0 + strength * lens_bulge * (corner - 0.5));

  // Two near taps soften the line and pull red from blue. A later one, taken away, is the ringing
  // of a deck that sharpens what it has lost.
  vec2 gap = vec2(dot_width * strength * (0.55 + 1.6 * corner + 0.9 * threat + 4.0 * glitch), 0.0);
  vec4 early = textureLod(scene_map, place + gap, 0.0);
  vec4 late = textureLod(scene_map, place - gap, 0.0);
  vec3 echo = textureLod(scene_map, place - vec2(3.2 * dot_width, 0.0), 0.0).rgb;
  vec4 slow = textureLod(colour_map, place, 0.0);
  vec3 middle = 0.5 * (early.rgb + late.rgb);
  vec3 split = vec3(late.r, middle.g, early.b) - middle;
  vec3 sharp = rgb_to_yiq * middle;

  float y = max(sharp.x + 0.27 * strength * (sharp.x - echo.g), 0.0);
  y = sqrt(y * y + slow.x * slow.x);
  vec2 blurred = slow.yz - 128.0 / 255.0;
  vec2 colour = mix(blurred + sharp.yz * sharp_share(), sharp.yz, 1.0 - min(early.a, late.a));
  vec3 picture = (yiq_to_rgb * vec3(y, colour) + 0.6 * split) * slow.w;
  picture = pow(max(picture, 1e-4), vec3(exponent));

  // Lost signal is dim noise, so that a glitch is never a flash. Static averages mid-grey.
  float grit = 0.3 + 0.7 * strength;
  picture = mix(picture, vec3(0.15 + strength * (0.36 * noise.g + 0.2 * noise.b)), line.y);
  picture = mix(picture, vec3(clamp(0.5 + grit * (1.5 * noise.g + 0.3 * noise.b), 0.0, 1.0)), snow);

  float comet = (uv.x - line.w) / dropout_length;
  float white = max(step(0.0, comet) * max(1.0 - comet, 0.0) * (0.7 + 2.0 * noise.g),
                    (noise.b + 0.4 * noise.g + 0.5 * line.z - 0.62) * 24.0 * line.z);
  picture = mix(picture, vec3(0.8), clamp(white, 0.0, 1.0));

  float grain = (0.05 + 0.085 * threat) * (noise.r + 0.3 * noise.b) * (0.75 + y);
  float scanline = 1.0 + strength * (0.06 - 0.12 * float(at.y & 1));
  pixel = vec4((picture + strength * (grain + 0.012)) * (scanline * level), 1.0);
}
