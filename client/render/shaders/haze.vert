// The light that the air scatters towards the eye, along the ray to each point of the scene.
#include "frame.glsl"
#include "screen.glsl"

out vec2 uv;
out vec3 sight_line;  // to the plane one metre ahead
out vec3 sight_line_in_beam;
flat out vec3 eye_in_beam;

void main() {
  uv = cover_viewport();
  vec2 slope = (uv * 2.0 - 1.0) * lens.xy;
  sight_line = forward + right * slope.x + up * slope.y;
  sight_line_in_beam = mat3(world_to_beam) * sight_line;
  eye_in_beam = (world_to_beam * vec4(eye, 1.0)).xyz;
}
