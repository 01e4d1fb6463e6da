#include "frame.glsl"
#include "light.glsl"

const int max_halos = 6;
const int steps = 5;
const float beam_reach = 14.0;
const float beam_density = 0.019;
const vec3 lit_dust = vec3(1.0, 0.7, 0.32);
const vec3 violet_dust = vec3(0.2, 0.04, 0.7);
const vec3 fog_colour = vec3(0.0085, 0.0034, 0.0105);

uniform sampler2D depth_map;
uniform sampler2D noise_map;
uniform vec4 halo_spheres[max_halos];  // from the eye; then the radius squared
uniform vec4 halo_colours[max_halos];

in vec2 uv;
in vec3 sight_line;
in vec3 sight_line_in_beam;
flat in vec3 eye_in_beam;

out vec4 pixel;

float beam_in_air(float aim, float distance) {
  return beam_pattern(aim) / (0.5 + distance * (0.25 + 0.3 * distance));
}

// Steps along the ray, more finely near the eye, so that shadows cut shafts in the beam.
float beams_along(vec3 ray, float reach) {
  vec3 course = normalize(sight_line_in_beam);
  float chance = mix(0.5, scatter(gl_FragCoord.xy), 0.6);
  float sum = 0.0;
  for (int i = 0; i < steps; ++i) {
    float along = (float(i) + chance) / float(steps);
    float travelled = along * along * reach;
    vec3 point = eye_in_beam + course * travelled;
    float distance = length(point) + 1e-4;
    float light = beam_origins[0].w * beam_in_air(-point.z / distance, distance) *
                  unshadowed(point, vec2(0.0));
#ifdef MANY_BEAMS
    for (int beam = 1; beam < max_beams; ++beam) {
      vec3 offset = eye + ray * travelled - beam_origins[beam].xyz;
      float gap = length(offset) + 1e-4;
      float aim = dot(offset, beam_directions[beam].xyz) / gap;
      light += beam_origins[beam].w * beam_in_air(aim, gap);
    }
#endif
    sum += light * 2.0 * along;
  }
  return sum * reach / float(steps);
}

// The exact sum along the ray of a glow that falls with the cube of the distance.
vec3 halos_along(vec3 ray, float reach) {
  vec3 sum = vec3(0.0);
  for (int i = 0; i < max_halos; ++i) {
    vec4 sphere = halo_spheres[i];
    float nearest = dot(sphere.xyz, ray);
    float miss = dot(sphere.xyz, sphere.xyz) - nearest * nearest + sphere.w;
    vec2 ends = vec2(nearest, reach - nearest);
    ends *= inversesqrt(ends * ends + miss);
    sum += halo_colours[i].rgb * ((ends.x + ends.y) * sphere.w / miss);
  }
  return sum;
}

void main() {
  float depth = textureLod(depth_map, uv, 0.0).x;
  float ahead = near_plane * far_plane / (far_plane - depth * (far_plane - near_plane));
  float reach = ahead * length(sight_line);
  vec3 ray = normalize(sight_line);

  // Wisps hang a few metres off, so that they slide past as the viewer walks.
  vec3 wisp = eye + ray * min(reach, 3.5);
  vec2 wisp_uv = (wisp.xz + wisp.y * vec2(0.8, -0.7)) * 0.06 + drift * 0.006;
  float density = 2.0 * textureLod(noise_map, wisp_uv, 0.0).a;

  float beams = beam_density * density * density * beams_along(ray, min(reach, beam_reach));
  vec3 light = mix(lit_dust, violet_dust, ultraviolet) * beams +
               halos_along(ray, reach) * (0.5 + 0.5 * density) +
               fog_colour * (1.0 - clarity(eye + ray * reach));
  pixel = vec4(sqrt(light), 1.0);
}
