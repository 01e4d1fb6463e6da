// Squares that always face the camera, for balls and points of light.
#pragma once

#include <glm/ext/vector_float2.hpp>
#include <glm/ext/vector_float3.hpp>
#include <glm/ext/vector_float4.hpp>
#include <vector>

#include "client/render/gl/mesh.hpp"

namespace nightshift::render {

struct SpriteVertex {
  glm::vec4 sphere{0};  // its middle, and radius
  glm::vec2 corner{0};  // each -1 or 1
  glm::vec4 colour{0};
};

inline Mesh sprite_mesh() {
  return Mesh(sizeof(SpriteVertex), {{offsetof(SpriteVertex, sphere), 4},
                                     {offsetof(SpriteVertex, corner), 2},
                                     {offsetof(SpriteVertex, colour), 4}});
}

inline void add_sprite(std::vector<SpriteVertex>& vertices, glm::vec3 middle, float radius,
                       glm::vec4 colour) {
  for (const glm::vec2 corner : {glm::vec2(-1, -1), {1, -1}, {1, 1}, {-1, 1}}) {
    vertices.push_back({{middle, radius}, corner, colour});
  }
}

}  // namespace nightshift::render
