// A figure's vertices, which follow two bones each. The bones are in a texture because, in
// software, that is many times faster to index than an array of uniforms.

uniform sampler2D bone_map;  // for each bone, the first three rows of its matrix

layout(location = 0) in vec3 position;
layout(location = 6) in vec2 bone_numbers;
layout(location = 7) in float blend;

// Multiply a point or a direction by it, from the left.
mat3x4 pose() {
  mat3x4 rows;
  for (int row = 0; row < 3; ++row) {
    rows[row] = mix(texelFetch(bone_map, ivec2(row, int(bone_numbers.x)), 0),
                    texelFetch(bone_map, ivec2(row, int(bone_numbers.y)), 0), blend);
  }
  return rows;
}
