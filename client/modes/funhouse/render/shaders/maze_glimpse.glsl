// What the vertex shaders of the maze know about a glimpse of a cell. See maze/glimpses.hpp.

uniform mat4 image;
uniform vec4 bounds[3];
uniform vec3 silver;              // the share of light that its mirrors leave
uniform vec4 lights[3 * LIGHTS];  // for each: its place and reach; its aim and row; its colour
uniform vec3 thrown_back;

out float gl_ClipDistance[3];

// Returns where a point of the world appears.
vec3 glimpse(vec3 point) {
  vec4 seen = image * vec4(point, 1.0);
  gl_Position = world_to_clip * seen;
  gl_ClipDistance[0] = dot(bounds[0], seen);
  gl_ClipDistance[1] = dot(bounds[1], seen);
  gl_ClipDistance[2] = dot(bounds[2], seen);
  return seen.xyz;
}
