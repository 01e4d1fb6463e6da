// A figure's vertices, which follow two bones each. The bones are in a texture because, in
// software, that is many times faster to index than an array of uniforms.

uniform sampler2D bone_map;  // for each bone, the first three rows of its matrix

layout(location = 0) in vec3 position;
layout(location = 1) in vec3 normal;
layout(location = 2) in vec3 colour;
layout(location = 3) in float openness;
layout(location = 4) in float gloss;
layout(location = 5) in float glow;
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

// The felt's texture is fixed to the figure at rest, on a slant so that no side is a smear.
vec2 felt_uv() { return position.yx * vec2(0.55, 0.4) + position.z * vec2(0.26, 0.3); }
