#include "client/figure/clay.hpp"

#include <glm/common.hpp>

#include "client/figure/noise.hpp"
#include "client/figure/surface_net.hpp"

namespace nightshift::figure {
namespace {

constexpr float far_away = 10;

float distance_to(const Lump& lump, glm::vec3 point) {
  if (lump.paired) point = folded(point);
  if (lump.from == lump.to) return ellipsoid(point, lump.from, lump.from_radii);
  const glm::vec3 axis = lump.to - lump.from;
  const float share = ramp(0, glm::dot(axis, axis), glm::dot(point - lump.from, axis));
  return ellipsoid(point, lump.from + axis * share,
                   glm::mix(lump.from_radii, lump.to_radii, share));
}

}  // namespace

Lump rod(Knot from, Knot to) {
  return {from.at, glm::vec3(from.radius), to.at, glm::vec3(to.radius)};
}

Lump paired(Lump lump) {
  lump.paired = true;
  return lump;
}

void Clay::record(Action action, const Lump& lump, glm::vec3 colour, float softness) {
  steps_.push_back({action, lump, colour, softness,
                    glm::min(lump.from - lump.from_radii, lump.to - lump.to_radii),
                    glm::max(lump.from + lump.from_radii, lump.to + lump.to_radii)});
}

void Clay::add(const Lump& lump, glm::vec3 colour, float softness) {
  record(Action::add, lump, colour, softness);
}

void Clay::cut(const Lump& lump, glm::vec3 lining, float softness) {
  record(Action::cut, lump, lining, softness);
}

void Clay::dye(const Lump& lump, glm::vec3 colour, float softness) {
  record(Action::dye, lump, colour, softness);
}

float Clay::distance(glm::vec3 point) const {
  float solid = far_away;
  for (const Step& step : steps_) {
    if (step.action == Action::dye) continue;
    // Skip a lump whose bounding box is too far away to affect the result, as most are.
    const bool adds = step.action == Action::add;
    const glm::vec3 near = step.lump.paired ? folded(point) : point;
    const glm::vec3 gap = glm::max(step.low - near, near - step.high);
    if (std::max({gap.x, gap.y, gap.z, 0.0F}) >
        std::max(adds ? solid : -solid, 0.0F) + step.softness)
      continue;
    const float lump = distance_to(step.lump, point);
    solid = adds ? join(solid, lump, step.softness) : carve(solid, lump, step.softness);
  }
  return solid;
}

glm::vec3 Clay::colour_at(glm::vec3 point) const {
  float solid = far_away;
  glm::vec3 colour(0);
  for (const Step& step : steps_) {
    const float lump = distance_to(step.lump, point);
    float share = ease(step.softness, -step.softness, lump);
    if (step.action == Action::add) {
      share = ease(step.softness / 3, -step.softness / 3, lump - solid);
      solid = join(solid, lump, step.softness);
    } else if (step.action == Action::cut) {
      share = ease(step.softness, step.softness / 3, lump);
      solid = carve(solid, lump, step.softness);
    }
    colour = glm::mix(colour, step.colour, share);
  }
  return colour;
}

glm::vec3 Clay::front(float x, float y) const {
  return land_on([this](glm::vec3 point) { return distance(point); }, {x, y, 0.7F}, {0, 0, -1});
}

FigureMesh Clay::mesh(float cell, float coarsening) const {
  if (steps_.empty()) return {};
  Lattice lattice{glm::vec3(far_away), glm::vec3(-far_away), cell, coarsening};
  for (const Step& step : steps_) {
    if (step.action != Action::add) continue;
    const float margin = 2 * cell + step.softness / 4;
    glm::vec3 low = step.low;
    if (step.lump.paired) low.x = -step.high.x;
    lattice.low = glm::min(lattice.low, low - margin);
    lattice.high = glm::max(lattice.high, step.high + margin);
  }
  lattice.low.z -= cell * coarsening * (lattice.high.z - lattice.low.z);
  FigureMesh mesh = surface_net([this](glm::vec3 point) { return distance(point); }, lattice);
  for (FigureVertex& vertex : mesh.vertices) vertex.colour = colour_at(vertex.position);
  return mesh;
}

}  // namespace nightshift::figure
