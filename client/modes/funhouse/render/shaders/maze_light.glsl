// How light behaves in the hall of mirrors. `shadow_map` has a row for each light, which says how
// far it gets in each direction on the floor plan.

// As in maze/reach.hpp.
const float directions = 2048.0;
const float longest_reach = 16.0;

// The share of a light that arrives, by the square of its distance and the cosine from its aim.
float shine(float squared, float aim) {
  return clamp(0.2 + 1.15 * aim, 0.035, 1.0) / (0.8 + 0.11 * squared);
}

// 1 where nothing hides a light from a point at `offset` from it, fading out at its reach.
float reached(vec2 offset, float reach, float row, vec2 pixel) {
  float range = length(offset);
  float turn = 0.25 * offset.x / (abs(offset.x) + abs(offset.y) + 1e-5) - 0.25;
  turn = 0.5 + (offset.y >= 0.0 ? turn : -turn) + (scatter(pixel) - 0.5) * (2.5 / directions);
  return textureLod(shadow_map, vec3(turn, row, range / longest_reach), 0.0) *
         saturate((reach + 0.4 - range) * 1.25);
}
