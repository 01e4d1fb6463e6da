#include "client/figure/trim.hpp"

#include <glm/common.hpp>
#include <utility>

#include "shared/world/geometry.hpp"

namespace nightshift::figure {
namespace {

TubeFinish made_of(const Stuff& stuff) {
  return plain({.colour = stuff.colour, .gloss = stuff.gloss, .glow = stuff.glow});
}

// The coordinate axis that is least parallel to the path.
glm::vec3 axis_across(const std::vector<Knot>& knots) {
  glm::vec3 most(0);
  for (std::size_t i = 1; i < knots.size(); ++i) {
    most = glm::max(most, glm::abs(glm::normalize(knots[i].at - knots[i - 1].at)));
  }
  if (most.x <= most.y && most.x <= most.z) return {1, 0, 0};
  return most.y < most.z ? glm::vec3(0, 1, 0) : glm::vec3(0, 0, 1);
}

}  // namespace

void add_cord(FigureMesh& mesh, std::vector<Knot> knots, const Stuff& stuff, int sides,
              int rings_per_span) {
  const glm::vec3 broad = axis_across(knots);
  const int rings = knots.size() > 2 ? rings_per_span : 1;
  add_tube(mesh, {std::move(knots), sides, rings, broad}, made_of(stuff));
}

void add_turned(FigureMesh& mesh, glm::vec3 base, glm::vec3 axis,
                std::initializer_list<glm::vec2> profile, const Stuff& stuff, int sides) {
  std::vector<Knot> knots;
  for (const glm::vec2 ring : profile)
    knots.push_back({base + glm::normalize(axis) * ring.x, ring.y});
  add_cord(mesh, std::move(knots), stuff, sides, 1);
}

void add_stud(FigureMesh& mesh, Knot stud, const Stuff& stuff) {
  const float radius = stud.radius;
  add_turned(mesh, stud.at, {0, 0, 1},
             {{-0.2F * radius, radius}, {0.3F * radius, 0.8F * radius}, {0.5F * radius, 0}}, stuff,
             7);
}

void add_hoop(FigureMesh& mesh, Knot wire, glm::vec2 radii, const Stuff& stuff, float squareness) {
  constexpr int spans = 16;
  std::vector<Knot> knots;
  for (int i = 0; i <= spans; ++i) {
    const float angle = 2 * pi * static_cast<float>(i) / spans;
    glm::vec2 out(std::cos(angle), std::sin(angle));
    out /= glm::mix(1.0F, std::max(std::abs(out.x), std::abs(out.y)), squareness);
    knots.push_back({wire.at + glm::vec3(out * radii, 0), wire.radius});
  }
  add_cord(mesh, std::move(knots), stuff, 4, 1);
}

void append(FigureMesh& mesh, const FigureMesh& part) {
  const auto first = static_cast<std::uint32_t>(mesh.vertices.size());
  mesh.vertices.insert(mesh.vertices.end(), part.vertices.begin(), part.vertices.end());
  for (const std::uint32_t index : part.indices) mesh.indices.push_back(first + index);
}

FigureMesh on_bone(FigureMesh part, Bone bone) {
  for (FigureVertex& vertex : part.vertices) vertex.bones = {bone, bone};
  return part;
}

void attach(FigureMesh& mesh, FigureMesh part, glm::vec3 origin, float scale) {
  for (FigureVertex& vertex : part.vertices) {
    vertex.position = origin + turned_round(vertex.position) * scale;
    vertex.normal = turned_round(vertex.normal);
  }
  append(mesh, part);
}

}  // namespace nightshift::figure
