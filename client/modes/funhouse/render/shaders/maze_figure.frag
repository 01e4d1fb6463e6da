#include "frame.glsl"
#include "light.glsl"
#include "maze_light.glsl"

uniform sampler2D noise_map;

in vec4 offset_reach_row[LIGHTS];
in vec3 direct[LIGHTS];
in vec3 soft;
in vec3 uv_nap;

out vec4 pixel;

void main() {
  vec3 light = soft;
  for (int i = 0; i < LIGHTS; ++i) {
    vec4 from = offset_reach_row[i];
    light += direct[i] * reached(from.xy, from.z, from.w, gl_FragCoord.xy);
  }
  vec4 noise = textureLod(noise_map, uv_nap.xy, 0.0) - 0.5;
  pixel = vec4(to_screen(light * max(1.0 + 2.2 * noise.r * uv_nap.z + 2.6 * noise.a, 0.15)), 1.0);
}
