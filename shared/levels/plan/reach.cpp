#include "shared/levels/plan/reach.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "shared/text/plain_text.hpp"
#include "shared/world/solids.hpp"

namespace nightshift::levels::plan {
namespace {

// The test body is as thin as a post, since a real body need not keep to the centres of the cells.
constexpr Physique walker{.radius = 0.1F, .height = 1.7F, .step_height = 0.35F};

enum class Mark : std::uint8_t { closed, open, leads_up, leads_down, reached };

class Walk {
 public:
  explicit Walk(std::size_t floors) : marks_(floors * max_drawing_side * max_drawing_side) {}

  Mark& at(std::size_t floor, Cell cell) {
    return marks_[floor * max_drawing_side * max_drawing_side +
                  static_cast<std::size_t>(cell.y * max_drawing_side + cell.x)];
  }

  // Rooms have walls all round, so no step leaves the drawing.
  void spread_from(std::size_t floor, Cell cell) {
    std::vector<std::pair<std::size_t, Cell>> frontier{{floor, cell}};
    while (!frontier.empty()) {
      const auto [level, here] = frontier.back();
      frontier.pop_back();
      const Mark mark = at(level, here);
      if (mark == Mark::closed || mark == Mark::reached) continue;
      at(level, here) = Mark::reached;
      for (const Cell step : {Cell(1, 0), Cell(-1, 0), Cell(0, 1), Cell(0, -1)}) {
        frontier.emplace_back(level, here + step);
      }
      if (mark == Mark::leads_up) frontier.emplace_back(level + 1, here);
      if (mark == Mark::leads_down) frontier.emplace_back(level - 1, here);
    }
  }

 private:
  std::vector<Mark> marks_;
};

}  // namespace

void check_reach(const Plan& plan, const Layout& layout, const Level& level) {
  const Solids solids(level);
  const DoorSet open = DoorSet().set();
  Walk walk(plan.floors.size());
  for (const Chamber& chamber : layout.chambers) {
    each_cell(chamber, [&](Cell cell) {
      glm::vec3 feet(cell.x, 0, cell.y);
      feet.y = chamber.floor_at(feet);
      if (plan.floors[chamber.floor].at(cell) == glyph::drop || solids.overlaps(feet, walker, open))
        return;
      // A ramp is drawn on two floors, but is a single surface.
      walk.at(chamber.floor, cell) = chamber.slope ? Mark::leads_up : Mark::open;
      if (chamber.slope) walk.at(chamber.floor + 1, cell) = Mark::leads_down;
    });
  }
  for (const Opening& opening : layout.openings) {
    if (!opening.walkable()) continue;
    for (Cell cell = opening.first;
         cell[opening.axis] < opening.first[opening.axis] + opening.cells; ++cell[opening.axis]) {
      walk.at(opening.floor, cell) = Mark::open;
    }
  }

  const Chamber& first = layout.chambers.front();
  each_cell(first, [&](Cell cell) { walk.spread_from(first.floor, cell); });
  for (std::size_t room = 1; room < layout.chambers.size(); ++room) {
    const Chamber& chamber = layout.chambers[room];
    bool reached = false;
    each_cell(chamber,
              [&](Cell cell) { reached |= walk.at(chamber.floor, cell) == Mark::reached; });
    if (reached) continue;
    fail_at(plan, chamber.floor, chamber.low + 1,
            fmt::format("'{}' cannot be reached from '{}'", plain_text(plan.rooms[room].name),
                        plain_text(plan.rooms.front().name)));
  }
}

}  // namespace nightshift::levels::plan
