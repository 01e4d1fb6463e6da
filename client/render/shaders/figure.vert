// A figure of felt, enamel and holes.
#include "frame.glsl"
#include "light.glsl"
#include "skin.glsl"

uniform vec4 gloom;  // as in figure/figure.hpp
uniform float coarseness;  // 1 for old felt, and less for skin and cotton
uniform vec3 lamp_colour;
uniform vec3 lamp_direction;

// The first two are in the flashlight's axes.
out vec4 point_gloss;
out vec4 normal_exposure;  // then the share of a glint that is seen
out vec4 beam_tint_u;
out vec4 soft_tint_v;
flat out float grain;

void main() {
  mat3x4 placement = pose();
  vec3 point = vec4(position, 1.0) * placement;
  vec3 facing = normalize(vec4(normal, 0.0) * placement);
  gl_Position = world_to_clip * vec4(point, 1.0);

  float lit = saturate(dot(gloom, vec4(point, 1.0)));
  float exposure = lit * lit * openness * sqrt(clarity(point));
  float fuzz = 1.0 - abs(dot(facing, normalize(eye - point)));
  vec3 light = soft_light(point, facing) +
               lamp_colour * (max(dot(facing, lamp_direction), 0.0) + 0.3 * fuzz * fuzz);
#ifdef MANY_BEAMS
  light += beam_colour * other_beams(point, facing);
#endif

  vec2 uv = felt_uv();
  grain = coarseness;
  point_gloss = vec4((world_to_beam * vec4(point + 0.035 * facing, 1.0)).xyz, gloss);
  float beam = exposure * beam_origins[0].w;
  normal_exposure = vec4(mat3(world_to_beam) * facing, beam);
  beam_tint_u = vec4(colour * beam_colour * beam, uv.x);
  soft_tint_v = vec4(colour * (light * exposure + glow), uv.y);
}
