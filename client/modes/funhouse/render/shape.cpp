#include "client/modes/funhouse/render/shape.hpp"

#include "client/figure/noise.hpp"

namespace nightshift::render {

void Shape::add(const std::array<Corner, 4>& corners, glm::vec3 colour, float glow) {
  const auto first = static_cast<std::uint32_t>(vertices.size());
  for (const Corner& corner : corners) vertices.push_back({corner, colour, glow});
  for (const std::uint32_t corner : {0U, 1U, 2U, 0U, 2U, 3U}) indices.push_back(first + corner);
}

void Shape::add(const Model& model) {
  for (const Quad& quad : model.quads) add(quad.corners, quad.finish.colour, quad.finish.glow);
}

void Shape::add(const figure::FigureMesh& mesh) {
  const auto first = static_cast<std::uint32_t>(vertices.size());
  for (const figure::FigureVertex& vertex : mesh.vertices) {
    const glm::vec2 uv = 1.4F * (glm::vec2(vertex.position) + 0.6F * vertex.position.z);
    const float grime = 0.72F + 0.5F * figure::mottle(vertex.position * 7.0F);
    vertices.push_back({{vertex.position, vertex.normal, uv}, vertex.colour * grime, vertex.glow});
  }
  for (const std::uint32_t index : mesh.indices) indices.push_back(first + index);
}

}  // namespace nightshift::render
