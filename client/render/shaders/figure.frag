#include "frame.glsl"
#include "light.glsl"

uniform sampler2D noise_map;

in vec4 point_gloss;
in vec4 normal_exposure;
in vec4 beam_tint_u;
in vec4 soft_tint_v;
flat in float grain;

out vec4 pixel;

// A camera would set its exposure by the figure. So one can be made out from afar, and at the edge
// of the beam, and is not bleached when it is in the viewer's face.
float beam_on_figure(float aim, float distance) {
  float pattern = beam_pattern(aim);
  float near = saturate(0.26 + 0.11 * distance);
  return near * pattern / (pattern + 0.14) * beam_falloff(0.55 * distance);
}

void main() {
  vec3 point = point_gloss.xyz;
  float gloss = point_gloss.w;
  float felt = 1.0 - gloss;
  float distance = length(point);
  vec3 to_beam = -point / distance;

  // Fibres roughen felt, until they are too far away to see.
  vec4 noise = grain * (textureLod(noise_map, vec2(beam_tint_u.w, soft_tint_v.w), 0.0) - 0.5);
  float nap = (0.15 + 0.85 * felt) * saturate(1.3 - 0.22 * distance);
  vec3 normal = normalize(normal_exposure.xyz + vec3(noise.rg, 0.0) * (0.9 * nap));
  float shade = max(1.0 + 1.9 * noise.r * nap + 2.6 * noise.a, 0.15);

  float facing = saturate(dot(normal, to_beam));
  float beam = beam_on_figure(to_beam.z, distance) * unshadowed(point, penumbra(gl_FragCoord.xy));
  float rim = (1.0 - facing) * (1.0 - facing) * saturate(6.0 * facing);
  float glint = saturate(facing * 12.0 - 11.0);
  glint *= glint * glint * gloss * gloss * normal_exposure.w;

  vec3 light = shade * (beam_tint_u.rgb * (beam * (facing + 0.55 * rim * felt)) + soft_tint_v.rgb) +
               beam_colour * (beam * glint * 0.45);
  pixel = vec4(to_screen(light), 1.0);
}
