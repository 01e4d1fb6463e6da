#include "shared/levels/plan/shell.hpp"

#include <algorithm>
#include <cmath>
#include <glm/common.hpp>

#include "shared/world/building_kinds.hpp"

namespace nightshift::levels::plan {
namespace {

using glm::vec2;

constexpr float rail_height = 1.1F;
constexpr float leaf_thickness = 0.1F;

Block slab_over(std::string kind, const std::string& finish, vec2 low, vec2 high, float y) {
  const vec2 middle = (low + high) / 2.0F;
  return {.kind = std::move(kind),
          .at = {middle.x, y, middle.y},
          .size = {high.x - low.x, slab, high.y - low.y},
          .text = finish};
}

void raise_wall(const Layout& layout, const Chamber& chamber, const Wall& wall,
                const std::string& finish, Level& level) {
  const float top = chamber.ceiling + (chamber.open_above ? slab : 0);
  const auto piece = [&](float from, float to, float low, float high) {
    if (to <= from || high <= low) return;
    level.blocks.push_back({.kind = "wall",
                            .at = wall.point((from + to) / 2, low, -half_wall / 2),
                            .size = {to - from, high - low, half_wall},
                            .yaw = wall.yaw(),
                            .text = finish});
  };
  std::vector<Opening> gaps;
  for (const std::size_t index : chamber.openings) {
    if (layout.openings[index].in(wall)) gaps.push_back(layout.openings[index]);
  }
  std::ranges::sort(gaps, {}, &Opening::from);

  const float corner = wall.axis == 0 ? half_wall : 0;
  float done = wall.from - corner;
  for (const Opening& gap : gaps) {
    piece(done, gap.from, chamber.y, top);
    // At the head of a ramp, the landing makes the sill.
    piece(gap.from, gap.to, chamber.y, gap.bottom - (gap.walkable() ? slab : 0));
    piece(gap.from, gap.to, gap.top, top);
    done = gap.to;
  }
  piece(done, wall.to + corner, chamber.y, top);
}

void raise_ramp(const Chamber& chamber, const Slope& slope, const std::string& finish,
                Level& level) {
  const int axis = slope.axis;
  const float uphill = slope.head > slope.foot ? 1 : -1;
  const float middle = flat(chamber.middle())[across(axis)];
  const auto width = static_cast<float>((chamber.high - chamber.low)[across(axis)]);
  level.blocks.push_back({.kind = "floor",
                          .at = point_at(axis, (slope.foot + slope.head) / 2, middle, chamber.y),
                          .size = {width, slope.rise, std::abs(slope.head - slope.foot)},
                          .yaw = yaw_along(axis, uphill),
                          .ramp = true,
                          .text = finish});
  const float head_y = chamber.y + slope.rise;
  for (const bool upper : {false, true}) {
    vec2 low(chamber.low);
    vec2 high(chamber.high);
    (upper == (uphill > 0) ? low : high)[axis] = upper ? slope.head : slope.foot;
    level.blocks.push_back(
        slab_over("floor", finish, low, high, (upper ? head_y : chamber.y) - slab));
  }
  level.markers.push_back({"way", point_at(axis, slope.foot, middle, chamber.y)});
  level.markers.push_back({"way", point_at(axis, slope.head, middle, head_y)});
}

// The near edge of a cell along an axis. The first and last reach to the middles of the walls.
float edge(const Chamber& chamber, int axis, int cell) {
  if (cell == chamber.low[axis] + 1) return static_cast<float>(chamber.low[axis]);
  return static_cast<float>(cell) - (cell == chamber.high[axis] ? 0 : 0.5F);
}

// Calls `use` with the start and end of each run of cells along a line for which `holds` is true.
template <typename Holds, typename Use>
void each_run(const Chamber& chamber, int axis, Holds holds, Use use) {
  for (int start = chamber.low[axis] + 1; start < chamber.high[axis]; ++start) {
    int end = start;
    while (end < chamber.high[axis] && holds(end)) ++end;
    if (end > start) use(edge(chamber, axis, start), edge(chamber, axis, end));
    start = end;
  }
}

void raise_rails(const Drawing& drawing, const Chamber& chamber, int axis, Level& level) {
  const auto is_drop = [&](int on, int off) {
    return drawing.at(axis == 0 ? Cell(on, off) : Cell(off, on)) == glyph::drop;
  };
  for (int off = chamber.low[across(axis)] + 2; off < chamber.high[across(axis)]; ++off) {
    const float line = edge(chamber, across(axis), off);
    each_run(
        chamber, axis, [&](int on) { return is_drop(on, off) != is_drop(on, off - 1); },
        [&](float from, float to) {
          level.blocks.push_back({.kind = "rail",
                                  .at = point_at(axis, (from + to) / 2, line, chamber.y),
                                  .size = {to - from, rail_height, 0.06F},
                                  .yaw = yaw_along(across(axis), -1),
                                  .opaque = false});
        });
  }
}

// Builds a floor that has drops in it. Each row's runs of floor are merged with matching runs in
// the row above.
void raise_walkways(const Drawing& drawing, const Chamber& chamber, const std::string& finish,
                    Level& level) {
  std::vector<std::pair<vec2, vec2>> pieces;
  for (int row = chamber.low.y + 1; row < chamber.high.y; ++row) {
    const float north = edge(chamber, 1, row);
    const float south = edge(chamber, 1, row + 1);
    each_run(
        chamber, 0, [&](int column) { return drawing.at({column, row}) != glyph::drop; },
        [&](float west, float east) {
          const auto above = std::ranges::find_if(pieces, [&](const auto& piece) {
            return piece.first.x == west && piece.second == vec2(east, north);
          });
          if (above == pieces.end()) {
            pieces.emplace_back(vec2(west, north), vec2(east, south));
          } else {
            above->second.y = south;
          }
        });
  }
  for (const auto& [low, high] : pieces) {
    level.blocks.push_back(slab_over("floor", finish, low, high, chamber.y - slab));
  }
  for (const int axis : {0, 1}) raise_rails(drawing, chamber, axis, level);
}

}  // namespace

bool is_thoroughfare(const RoomEntry& room) {
  return room.kind == room_kind::passage || room.kind == room_kind::ramp;
}

void raise_room(const Plan& plan, const Layout& layout, std::size_t room, Level& level) {
  const Chamber& chamber = layout.chambers[room];
  const Style& style = plan.styles[plan.rooms[room].style];
  const vec2 low(chamber.low);
  const vec2 high(chamber.high);
  if (chamber.slope) {
    raise_ramp(chamber, *chamber.slope, style.floor, level);
  } else if (chamber.below) {
    raise_walkways(plan.floors[chamber.floor], chamber, style.floor, level);
  } else {
    level.blocks.push_back(slab_over("floor", style.floor, low, high, chamber.y - slab));
  }
  if (!chamber.open_above) {
    level.blocks.push_back(slab_over("ceiling", style.ceiling, low, high, chamber.ceiling));
  }
  for (const Wall& wall : chamber.walls()) raise_wall(layout, chamber, wall, style.wall, level);
}

void fill_opening(const Plan& plan, const Opening& opening, Level& level) {
  // A door bears the name of the room that it belongs to, and has its back to that room.
  const auto [first, second] = opening.rooms;
  const auto rank = [&](std::size_t room) {
    return std::pair(is_thoroughfare(plan.rooms[room]), room);
  };
  const bool of_first = rank(first) < rank(second);
  const float yaw = yaw_along(across(opening.axis), of_first ? 1 : -1);
  if (!opening.kind->block.empty()) {
    level.blocks.push_back(
        {.kind = opening.kind->block,
         .at = opening.middle(),
         .size = {opening.to - opening.from, opening.top - opening.bottom, leaf_thickness},
         .yaw = yaw,
         .opaque = opening.kind->door,
         .door = opening.kind->door,
         .text = plan.rooms[of_first ? first : second].name});
  }
  if (!opening.walkable()) return;
  for (const float out : {0.0F, -1.2F, 1.2F}) {
    level.markers.push_back({"way", opening.middle() + point_at(opening.axis, 0, out, 0)});
  }
}

}  // namespace nightshift::levels::plan
