// The room. All that can be is worked out here, since pixels are what cost in software.
// With FAR, which is for furniture too distant to show its grain, that is everything.
#include "frame.glsl"
#include "light.glsl"

uniform mat4 placement;
uniform vec3 lamplight;  // on a prop, which has none baked in
uniform sampler2D surface_map;
uniform sampler2D lamp_map;  // each lamp's colour on this frame

layout(location = 0) in vec3 position;
layout(location = 1) in vec3 normal;
layout(location = 2) in vec2 uv;
layout(location = 3) in vec4 finish;  // colour, and gloss
layout(location = 4) in vec4 lamps;
layout(location = 5) in vec4 shares;
layout(location = 6) in vec3 steady_light;

#ifdef FAR
out vec3 shown;
#else
out vec4 in_beam;       // the point; then how far in front of its plane the flashlight is
out vec4 beam_tint_u;   // what the flashlight's light is multiplied by
out vec4 soft_tint_v;   // all other light
out float gloss;
flat out float beam_strength;
#endif
#ifdef MANY_BEAMS
out vec3 world_point;
out vec3 world_normal;
#endif

vec3 lamp_colour(float number) {
  int lamp = int(number);
  return texelFetch(lamp_map, ivec2(lamp & 63, lamp >> 6), 0).rgb;
}

void main() {
  vec3 point = (placement * vec4(position, 1.0)).xyz;
  vec3 facing = normalize(mat3(placement) * normal);
  gl_Position = world_to_clip * vec4(point, 1.0);

  vec3 light = steady_light + soft_light(point, facing) + lamplight * (0.6 + 0.4 * facing.y);
  for (int i = 0; i < 4; ++i) light += shares[i] * lamp_colour(lamps[i]);
  vec3 tint = finish.rgb * clarity(point);

#ifdef FAR
  vec3 towards;
  float beam = beam_light(0, point, towards);
  vec3 surface = textureLod(surface_map, uv, 6.0).rgb;
  light += beam_colour * (beam * roughly_facing(dot(facing, towards)));
  shown = to_screen(surface * surface * tint * light);
#else
  // Lifted off its surface, so that a thin sheet does not lie in its own shadow.
  in_beam.xyz = (world_to_beam * vec4(point + 0.03 * facing, 1.0)).xyz;
  in_beam.w = dot(facing, beam_origins[0].xyz - point);
  beam_tint_u = vec4(tint * beam_colour, uv.x);
  soft_tint_v = vec4(tint * light, uv.y);
  gloss = finish.a * 0.25 * clarity(point) * (1.0 - ultraviolet);
  beam_strength = max(beam_origins[0].w, 0.0);
#endif
#ifdef MANY_BEAMS
  world_point = point;
  world_normal = facing;
#endif
}
