#include "tape.glsl"

uniform sampler2D colour_map;
uniform sampler2D line_map;  // a Scanline for each row

in vec2 uv;
flat in vec2 noise_start;
flat in float faults;
flat in float separation;
flat in float sharpness;
flat in float grain;
flat in float vignette;
flat in vec3 mixer;
flat in float exponent;
flat in float colourful;

out vec4 pixel;

const float dropout_length = 0.07;
const vec2 softness = vec2(0.85, 0.3) * dot_width;
const float ringing = 0.4;
const float lens_bulge = 0.1;

vec3 recorded_picture(vec2 place) {
  vec2 off_centre = place - 0.5;
  float corner = dot(off_centre, off_centre);
  place += off_centre * (faults * lens_bulge * (corner - 0.5));

  // Two taps soften the line and pull red from blue. Taking away a blurred, late copy of the
  // brightness gives the ringing of a deck that sharpens what it has lost.
  vec2 gap = faults * softness;
  vec4 early = textureLod(scene_map, place + gap, 0.0);
  vec4 late = textureLod(scene_map, place - gap, 0.0);
  vec4 slow = textureLod(colour_map, place, 0.0);
  vec3 split = (early.rgb - late.rgb) * vec3(-1.0, 0.0, 1.0) * (separation * (1.0 + 3.0 * corner));
  vec3 sharp = rgb_to_yiq * (0.5 * (early.rgb + late.rgb));

  float blurred = min(early.a, late.a);
  float y = max(sharp.x + ringing * faults * blurred * (sharp.x - slow.w), 0.0);
  y = sqrt(y * y + slow.x * slow.x);
  vec2 colour = colourful * mix(sharp.yz, slow.yz - no_colour + sharp.yz * sharpness, blurred);
  float shade = max(1.0 - vignette * corner * (1.0 + 2.0 * corner), 0.0);
  return (yiq_to_rgb * vec3(y, colour) + split) * shade;
}

void main() {
  ivec2 at = ivec2(gl_FragCoord.xy);
  vec4 line = texelFetch(line_map, ivec2(at.y, 0), 0);
  // Each row starts at its own place in the noise, so that no repeat shows.
  ivec2 noise_at = at + ivec2(noise_start) + ivec2((at.y * at.y * 7) >> 2, 0);
  vec3 noise = texelFetch(noise_map, noise_at & (noise_side - 1), 0).rgb - 0.5;

  vec3 picture = recorded_picture(uv - vec2(line.x, 0.0));
#ifdef BRIGHTNESS
  picture = pow(max(picture, 1e-4), vec3(exponent));
#endif

  // Lost signal is dim noise, so that a glitch is never a flash. Static averages mid-grey.
  picture = mix(picture, vec3(0.15 + faults * (0.36 * noise.g + 0.2 * noise.b)), line.y);
  float snow = clamp(0.5 + (0.3 + 0.7 * faults) * (1.5 * noise.g + 0.3 * noise.b), 0.0, 1.0);
  float comet = (uv.x - line.w) / dropout_length;
  float white = max(step(0.0, comet) * max(1.0 - comet, 0.0) * (0.5 + 1.5 * noise.g),
                    (noise.b + 0.4 * noise.g + 0.5 * line.z - 0.62) * 14.0 * line.z);
  float specks = 0.6 * clamp(white, 0.0, 1.0) + 0.01 * faults +
                 grain * (noise.r + 0.3 * noise.b) * (0.75 + picture.g);

  float scanline = 1.0 + faults * (0.06 - 0.12 * float(at.y & 1));
  picture = picture * mixer.x + (snow * mixer.y + specks * mixer.z);
  pixel = vec4(picture * scanline, 1.0);
}
