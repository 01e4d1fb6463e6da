#include "server/modes/funhouse/rules/layout.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "server/modes/funhouse/rules/distances.hpp"

namespace nightshift::funhouse {
namespace {

using hex_grid::cells;
using hex_grid::cells_within;
using hex_grid::doors_within;
using hex_grid::Side;

// Tarjan's search for a cell that cuts the maze in two.
class CutSearch {
 public:
  explicit CutSearch(const DoorSet& doors) : doors_(doors) {}

  bool holds_together(std::size_t count) {
    visit(0, 0);
    return !cut_ && visited_ == count;
  }

 private:
  // Returns the earliest cell that can be reached from this one's subtree by one other door.
  std::size_t visit(std::size_t cell, std::size_t parent) {  // NOLINT(misc-no-recursion): 91 deep
    std::size_t earliest = order_[cell] = ++visited_;
    int children = 0;
    for (const Side& side : cells()[cell].sides) {
      if (!doors_[side.door] || (side.beyond == parent && cell != 0)) continue;
      if (order_[side.beyond] != 0) {
        earliest = std::min(earliest, order_[side.beyond]);
        continue;
      }
      const std::size_t reach = visit(side.beyond, cell);
      if (cell == 0 ? ++children > 1 : reach >= order_[cell]) cut_ = true;
      earliest = std::min(earliest, reach);
    }
    return earliest;
  }

  const DoorSet& doors_;
  std::array<std::size_t, hex_grid::cell_count> order_{};
  std::size_t visited_ = 0;
  bool cut_ = false;
};

int doors_of(const DoorSet& doors, std::size_t cell) {
  return static_cast<int>(std::ranges::count_if(
      cells()[cell].sides, [&](const Side& side) { return doors[side.door]; }));
}

}  // namespace

// Works a ring at a time: every wall gets a door, and then the doors that can be spared are
// removed.
DoorSet draw_maze(std::size_t rings, float door_share, Random& random) {
  DoorSet doors;
  for (std::size_t ring = 1; ring <= rings; ++ring) {
    std::vector<std::size_t> untried(doors_within(ring) - doors_within(ring - 1));
    std::iota(untried.begin(), untried.end(), doors_within(ring - 1));
    for (const std::size_t door : untried) doors.set(door);
    long spare = std::lround(static_cast<float>(untried.size()) * (1 - door_share));
    for (; spare > 0 && !untried.empty(); untried.pop_back()) {
      std::swap(untried[random.below(untried.size())], untried.back());
      doors.reset(untried.back());
      if (CutSearch(doors).holds_together(cells_within(ring))) {
        --spare;
      } else {
        doors.set(untried.back());
      }
    }
  }
  return doors;
}

std::array<std::size_t, 2> draw_spawns(const DoorSet& doors, std::size_t rings, int steps,
                                       Random& random) {
  constexpr int weight_of_fairness = 100;  // more than any number of steps
  const Steps inwards = steps_to(doors, 0);
  std::vector<std::array<std::size_t, 2>> best;
  int least_fault = 0;
  for (std::size_t one = 1; one < cells_within(rings); ++one) {
    const Steps apart = steps_to(doors, one);
    const std::size_t ring = cells()[one].ring;
    for (std::size_t other = cells_within(ring - 1); other < cells_within(ring); ++other) {
      if (other == one) continue;
      const int unfairness = std::abs(doors_of(doors, one) - doors_of(doors, other)) +
                             std::abs(inwards[one] - inwards[other]);
      const int fault = weight_of_fairness * unfairness + std::abs(apart[other] - steps);
      if (best.empty() || fault < least_fault) {
        best.clear();
        least_fault = fault;
      }
      if (fault == least_fault) best.push_back({one, other});
    }
  }
  return best[random.below(best.size())];
}

}  // namespace nightshift::funhouse
