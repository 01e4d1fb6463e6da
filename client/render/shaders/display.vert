// A tape player's display: four seven-segment cells, and perhaps an arrow.
#include "frame.glsl"
#include "sprite.glsl"

uniform vec3 across;    // from its middle to its right edge
uniform vec4 segments;  // for each cell, a bit for each segment that is lit
uniform vec2 arrow;     // a unit vector, or zero for none

out vec2 place;  // from its middle, in cells; it is four wide
flat out ivec4 lit;
flat out vec2 way;
flat out vec3 light;

void main() {
  place = corner * vec2(2.2, 0.85);
  lit = ivec4(segments);
  way = arrow;
  light = colour.rgb;
  vec3 point = sphere.xyz + across * corner.x + vec3(0.0, sphere.w * corner.y, 0.0);
  gl_Position = world_to_clip * vec4(point, 1.0);
}
