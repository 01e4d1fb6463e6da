// The vertices of passes/sprite.hpp.

layout(location = 0) in vec4 sphere;
layout(location = 1) in vec2 corner;
layout(location = 2) in vec4 colour;

// This corner, on the square that faces the eye.
vec3 sprite_corner(out mat3 axes) {
  axes[2] = normalize(eye - sphere.xyz);
  axes[0] = normalize(cross(up, axes[2]));
  axes[1] = cross(axes[2], axes[0]);
  return sphere.xyz + axes * vec3(corner * sphere.w, 0.0);
}
