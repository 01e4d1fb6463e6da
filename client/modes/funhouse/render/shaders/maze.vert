// A part of the hall of mirrors.
#include "frame.glsl"
#include "maze_glimpse.glsl"

uniform mat4 placement;
uniform vec4 glow_opacity;

layout(location = 0) in vec3 position;
layout(location = 1) in vec3 normal;
layout(location = 2) in vec2 uv;
layout(location = 3) in vec4 finish;  // colour, and its share of the glow

out vec4 offset_aim[LIGHTS];   // from the light; then how far that is along its aim
out vec4 tint_height[LIGHTS];  // then how far in front of the surface the light is
flat out vec2 reach_row[LIGHTS];
out vec4 soft_u;
out vec4 glow_v;
flat out float opacity;

void main() {
  vec3 point = (placement * vec4(position, 1.0)).xyz;
  vec3 facing = normalize(mat3(placement) * normal);
  glimpse(point);

  vec3 tint = finish.rgb * silver;
  for (int i = 0; i < LIGHTS; ++i) {
    // Lifted off its surface, so that a leaf does not lie in its own shadow.
    vec3 offset = point + 0.02 * facing - lights[3 * i].xyz;
    offset_aim[i] = vec4(offset, dot(offset, lights[3 * i + 1].xyz));
    tint_height[i] = vec4(tint * lights[3 * i + 2].rgb, -dot(facing, offset));
    reach_row[i] = vec2(lights[3 * i].w, lights[3 * i + 1].w);
  }
  soft_u = vec4(tint * thrown_back, uv.x);
  glow_v = vec4(glow_opacity.rgb * silver * finish.a, uv.y);
  opacity = glow_opacity.a;
}
