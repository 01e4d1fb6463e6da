#include "client/figure/tube.hpp"

#include <algorithm>
#include <cmath>
#include <glm/common.hpp>

#include "shared/world/geometry.hpp"

namespace nightshift::figure {
namespace {

// A Catmull-Rom curve through the knots' places, with their radii blended in straight lines.
Knot knot_at(const std::vector<Knot>& knots, float along) {
  const int last = static_cast<int>(knots.size()) - 1;
  const int span = std::clamp(static_cast<int>(along), 0, last - 1);
  const float t = along - static_cast<float>(span);
  const auto knot = [&](int index) {
    return knots[static_cast<std::size_t>(std::clamp(index, 0, last))];
  };
  const Knot from = knot(span);
  const Knot to = knot(span + 1);
  const glm::vec3 chord = to.at - from.at;
  // Tangents as long as the chord stop a short span from looping when it is next to a long span.
  const glm::vec3 leaving = glm::normalize(to.at - knot(span - 1).at) * glm::length(chord);
  const glm::vec3 arriving = glm::normalize(knot(span + 2).at - from.at) * glm::length(chord);
  const glm::vec3 bow = (leaving - chord) * (1 - t) - (arriving - chord) * t;
  return {from.at + chord * t + bow * t * (1 - t), glm::mix(from.radius, to.radius, t)};
}

// Normals come from the faces, so that they follow any change that the finish made to the shape.
void compute_normals(FigureMesh& mesh, std::size_t first_vertex, std::size_t first_index) {
  for (std::size_t i = first_vertex; i < mesh.vertices.size(); ++i) {
    mesh.vertices[i].normal *= 1e-12F;  // a fallback for where the faces have no area
  }
  for (std::size_t i = first_index; i < mesh.indices.size(); i += 3) {
    FigureVertex& a = mesh.vertices[mesh.indices[i]];
    FigureVertex& b = mesh.vertices[mesh.indices[i + 1]];
    FigureVertex& c = mesh.vertices[mesh.indices[i + 2]];
    const glm::vec3 face = glm::cross(b.position - a.position, c.position - a.position);
    for (FigureVertex* corner : {&a, &b, &c}) corner->normal += face;
  }
  for (std::size_t i = first_vertex; i < mesh.vertices.size(); ++i) {
    mesh.vertices[i].normal = glm::normalize(mesh.vertices[i].normal);
  }
}

}  // namespace

void add_tube(FigureMesh& mesh, const Tube& tube, const TubeFinish& finish) {
  constexpr float nudge = 0.01F;
  const std::size_t first_vertex = mesh.vertices.size();
  const std::size_t first_index = mesh.indices.size();
  const int spans = static_cast<int>(tube.knots.size()) - 1;
  const auto sides = static_cast<std::uint32_t>(tube.sides);

  for (int ring = 0; ring <= spans * tube.rings_per_span; ++ring) {
    const float along = static_cast<float>(ring) / static_cast<float>(tube.rings_per_span);
    const Knot middle = knot_at(tube.knots, along);
    const glm::vec3 tangent = glm::normalize(knot_at(tube.knots, along + nudge).at -
                                             knot_at(tube.knots, along - nudge).at);
    const glm::vec3 deep = glm::normalize(glm::cross(tangent, tube.broad));
    const glm::vec3 wide = glm::cross(deep, tangent);
    const auto start = static_cast<std::uint32_t>(mesh.vertices.size());

    for (std::uint32_t side = 0; side < sides; ++side) {
      const float angle = 2 * pi * static_cast<float>(side) / static_cast<float>(sides);
      const glm::vec3 across = wide * std::cos(angle);
      const glm::vec3 through = deep * std::sin(angle);
      FigureVertex vertex{
          .position = middle.at + (across + through * tube.flatness) * middle.radius,
          .normal = glm::normalize(across * tube.flatness + through)};
      finish(vertex, along);
      mesh.vertices.push_back(vertex);
      if (ring == 0) continue;
      const std::uint32_t here = start + side;
      const std::uint32_t next = start + (side + 1) % sides;
      mesh.indices.insert(mesh.indices.end(),
                          {here - sides, next - sides, next, here - sides, next, here});
    }
  }
  compute_normals(mesh, first_vertex, first_index);
}

void add_bead(FigureMesh& mesh, Knot bead, float flatness, const FigureVertex& look) {
  Tube tube{.sides = 8};
  for (const float latitude : {-90.0F, -40.0F, 0.0F, 40.0F, 90.0F}) {
    const float angle = from_degrees(latitude);
    tube.knots.push_back({bead.at + glm::vec3(0, 0, std::sin(angle) * bead.radius * flatness),
                          std::abs(std::cos(angle)) * bead.radius});
  }
  add_tube(mesh, tube, plain(look));
}

TubeFinish plain(const FigureVertex& look) {
  return [look](FigureVertex& vertex, float /*along*/) {
    FigureVertex finished = look;
    finished.position = vertex.position;
    finished.normal = vertex.normal;
    vertex = finished;
  };
}

}  // namespace nightshift::figure
