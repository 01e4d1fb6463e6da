#include "server/modes/funhouse/rules/distances.hpp"

#include <algorithm>

namespace nightshift::funhouse {
namespace {

using hex_grid::cells;
using hex_grid::cells_within;
using hex_grid::Side;

}  // namespace

Steps steps_to(const DoorSet& doors, std::size_t first, std::size_t count) {
  Steps steps;
  steps.fill(unreachable);
  std::array<std::size_t, hex_grid::cell_count> queue;
  for (std::size_t index = 0; index < count; ++index) steps[queue[index] = first + index] = 0;
  const std::vector<hex_grid::Cell>& all = cells();
  for (std::size_t next = 0; next < count; ++next) {
    for (const Side& side : all[queue[next]].sides) {
      if (!doors[side.door] || steps[side.beyond] != unreachable) continue;
      steps[side.beyond] = static_cast<std::uint8_t>(steps[queue[next]] + 1);
      queue[count++] = side.beyond;
    }
  }
  return steps;
}

std::optional<Side> way_on(const DoorSet& doors, const Steps& steps, std::size_t cell) {
  for (const Side& side : cells()[cell].sides) {
    if (doors[side.door] && steps[side.beyond] < steps[cell]) return side;
  }
  return std::nullopt;
}

std::size_t farthest_from(const DoorSet& doors, std::size_t ring,
                          std::span<const std::size_t> cells) {
  Steps least;
  least.fill(unreachable);
  for (const std::size_t cell : cells) {
    std::ranges::transform(least, steps_to(doors, cell), least.begin(), std::ranges::min);
  }
  const auto within = std::span(least).first(cells_within(ring));
  return static_cast<std::size_t>(std::ranges::max_element(within) - within.begin());
}

}  // namespace nightshift::funhouse
