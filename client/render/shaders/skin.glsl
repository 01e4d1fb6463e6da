// A figure's vertices, which follow two bones each.

uniform mat4 bones[32];

layout(location = 0) in vec3 position;
layout(location = 6) in vec2 bone_numbers;
layout(location = 7) in float blend;

// `rest` is a point if its w is 1, and a direction if it is 0.
vec3 posed(vec4 rest) {
  return mix(bones[int(bone_numbers.x)] * rest, bones[int(bone_numbers.y)] * rest, blend).xyz;
}
