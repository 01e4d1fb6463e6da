#include "frame.glsl"
#include "light.glsl"

uniform sampler2D surface_map;

in vec4 in_beam;
in vec4 beam_tint_u;
in vec4 soft_tint_v;
in float gloss;
flat in float beam_strength;
#ifdef MANY_BEAMS
in vec3 world_point;
in vec3 world_normal;
#endif

out vec4 pixel;

void main() {
  vec4 surface = texture(surface_map, vec2(beam_tint_u.w, soft_tint_v.w));
  float distance = length(in_beam.xyz);
  float per_distance = 1.0 / distance;
  float facing = saturate(in_beam.w * per_distance);
  float beam = beam_strength * beam_pattern(-in_beam.z * per_distance) * beam_falloff(distance) *
               unshadowed(in_beam.xyz, penumbra(gl_FragCoord.xy));

  float matt = beam * roughly_facing(facing);
#ifdef MANY_BEAMS
  matt += other_beams(world_point, world_normal);
#endif
  // The flashlight is near the eye, so a glint shows where the surface faces it.
  float glint = facing * facing;
  glint *= glint;
  glint *= glint;

  vec3 light = surface.rgb * surface.rgb * (beam_tint_u.rgb * matt + soft_tint_v.rgb) +
               bulb_colour * (glint * glint * gloss * beam * surface.g);
  pixel = vec4(to_screen(light), surface.a);
}
