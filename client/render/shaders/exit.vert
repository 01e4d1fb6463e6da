// The exit: a door of light, under a sign.
#include "frame.glsl"
#include "sprite.glsl"

uniform vec3 across;

out vec2 place;  // metres from the middle of the door

void main() {
  place = corner * vec2(1.5, 1.9) + vec2(0.0, 0.5);
  gl_Position = world_to_clip * vec4(sphere.xyz + across * place.x + vec3(0.0, place.y, 0.0), 1.0);
}
