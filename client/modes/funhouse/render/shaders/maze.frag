#include "frame.glsl"
#include "light.glsl"
#include "maze_light.glsl"

uniform sampler2D surface_map;

in vec4 offset_aim[LIGHTS];
in vec4 tint_height[LIGHTS];
flat in vec2 reach_row[LIGHTS];
in vec4 soft_u;
in vec4 glow_v;
flat in float opacity;

out vec4 pixel;

void main() {
  vec4 surface = texture(surface_map, vec2(soft_u.w, glow_v.w));
  vec3 light = soft_u.rgb;
  for (int i = 0; i < LIGHTS; ++i) {
    vec3 offset = offset_aim[i].xyz;
    float squared = dot(offset, offset) + 1e-4;
    float per_distance = inversesqrt(squared);
    light += tint_height[i].rgb *
             (roughly_facing(tint_height[i].w * per_distance) *
              shine(squared, offset_aim[i].w * per_distance) *
              reached(offset.xz, reach_row[i].x, reach_row[i].y, gl_FragCoord.xy));
  }
  light = surface.rgb * surface.rgb * light + glow_v.rgb * saturate(4.0 * surface.b - 1.6);
  pixel = vec4(to_screen(light), surface.a) * opacity;
}
