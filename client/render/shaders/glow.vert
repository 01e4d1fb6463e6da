// A soft point of light.
#include "frame.glsl"
#include "sprite.glsl"

out vec2 offset;
flat out vec4 light;

void main() {
  mat3 axes;
  gl_Position = world_to_clip * vec4(sprite_corner(axes), 1.0);
  offset = corner;
  light = colour;
}
