// The triangles of one part of the hall of mirrors.
#pragma once

#include "client/figure/figure.hpp"
#include "client/modes/funhouse/render/textures.hpp"
#include "client/render/room/builder.hpp"

namespace nightshift::render {

struct MazeVertex {
  Corner corner;
  glm::vec3 colour{1};
  float glow = 0;  // its share of the glow that its part is drawn with
};

struct Shape {
  Skin skin = Skin::plain;
  std::vector<MazeVertex> vertices;
  std::vector<std::uint32_t> indices;

  // Adds a quad whose corners run anticlockwise, seen from the front.
  void add(const std::array<Corner, 4>& corners, glm::vec3 colour = glm::vec3(1), float glow = 0);
  // Adds a flat quad. `uv_at` gives the texture coordinates at each corner.
  template <typename UvAt>
  void add_sheet(const std::array<glm::vec3, 4>& at, const UvAt& uv_at, float glow = 0) {
    const glm::vec3 normal = glm::normalize(glm::cross(at[2] - at[0], at[3] - at[1]));
    const auto corner = [&](std::size_t i) { return Corner{at[i], normal, uv_at(at[i])}; };
    add({corner(0), corner(1), corner(2), corner(3)}, glm::vec3(1), glow);
  }
  void add(const Model& model);
  void add(const figure::FigureMesh& mesh);
};

}  // namespace nightshift::render
