#include "server/modes/funhouse/rules/routes.hpp"

#include <cmath>

#include "server/modes/funhouse/rules/distances.hpp"

namespace nightshift::funhouse {
namespace {

constexpr float run_up = 0.8F;  // m before a sill, and after it
constexpr std::size_t doors_in_route = 3;

// The nearest place to a point at which Grinny can stand, in an open cell.
std::pair<std::size_t, glm::vec3> standing_place(const ConstContext& context, glm::vec3 point) {
  const auto open =
      std::span(hex_grid::cells()).first(hex_grid::cells_within(context.round.open_rings));
  std::size_t cell = hex_grid::cell_at(point);
  if (cell >= open.size()) {
    const auto distance = [&](const hex_grid::Cell& one) {
      return flat_distance(one.centre, point);
    };
    cell = static_cast<std::size_t>(std::ranges::min_element(open, {}, distance) - open.begin());
  }
  const float room =
      hex_grid::apothem - hex_grid::wall_thickness - context.physique(Party::grinny).radius;
  const glm::vec3 centre = centre_of(cell);
  const glm::vec3 offset(point.x - centre.x, 0, point.z - centre.z);
  return {cell, centre + offset * (room / std::max(glm::length(offset), room))};
}

// Whether the line from `from` to `beyond`, a point just past the sill, keeps clear of the jambs.
bool is_lined_up(glm::vec3 from, glm::vec3 sill, glm::vec3 beyond) {
  constexpr float leeway = 0.2F;
  const glm::vec2 through = flat(beyond - sill) / run_up;
  const glm::vec2 offset = flat(sill - from);
  const float aside = std::abs(offset.x * through.y - offset.y * through.x);
  return aside * run_up <= leeway * (glm::dot(offset, through) + run_up);
}

}  // namespace

void find_route(const ConstContext& context, glm::vec3 goal, std::vector<glm::vec3>& corners) {
  const auto [last, place] = standing_place(context, goal);
  std::size_t cell = context.cell(Party::grinny);
  const Steps steps = cell == last ? Steps{} : steps_to(context.round.doors, last);
  glm::vec3 from = context.feet(Party::grinny);
  for (std::size_t doors = 0; cell != last; ++doors) {
    const std::optional<hex_grid::Side> side = way_on(context.round.doors, steps, cell);
    if (!side || doors == doors_in_route) return;
    const glm::vec3 sill = sill_of(side->door);
    const glm::vec3 onwards = (sill - centre_of(cell)) * (run_up / hex_grid::apothem);
    if (!is_lined_up(from, sill, sill + onwards)) corners.push_back(sill - onwards);
    from = corners.emplace_back(sill + onwards);
    cell = side->beyond;
  }
  corners.push_back(place);
}

std::optional<float> path_length(const ConstContext& context, glm::vec3 from, glm::vec3 to) {
  const std::size_t open = hex_grid::cells_within(context.round.open_rings);
  const std::size_t last = hex_grid::cell_at(to);
  std::size_t cell = hex_grid::cell_at(from);
  if (cell >= open || last >= open) return std::nullopt;
  const Steps steps = steps_to(context.round.doors, last);
  float length = 0;
  while (cell != last) {
    const std::optional<hex_grid::Side> side = way_on(context.round.doors, steps, cell);
    if (!side) return std::nullopt;
    length += flat_distance(from, sill_of(side->door));
    from = sill_of(side->door);
    cell = side->beyond;
  }
  return length + flat_distance(from, to);
}

}  // namespace nightshift::funhouse
