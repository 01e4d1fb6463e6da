#include "shared/levels/plan/fittings.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <glm/common.hpp>

#include "shared/world/building_kinds.hpp"
#include "shared/world/random.hpp"

namespace nightshift::levels::plan {
namespace {

using glm::vec2;
using glm::vec3;

struct Frame {
  vec3 origin{0};
  float yaw = 0;
};

template <typename Part>
Part moved_into(const Frame& frame, Part part) {
  // The four quarter turns are kept exact, so that furniture lies flat against its wall.
  const vec2 front = glm::round(heading(frame.yaw) * 4096.0F) / 4096.0F;
  const vec2 offset = vec2(-front.y, front.x) * part.at.x - front * part.at.z;
  part.at = frame.origin + vec3(offset.x, part.at.y, offset.y);
  if constexpr (requires { part.yaw; }) part.yaw = wrap_angle(part.yaw + frame.yaw);
  return part;
}

template <typename Part>
void place_each(const std::vector<Part>& parts, const Frame& frame, std::vector<Part>& placed) {
  for (const Part& part : parts) placed.push_back(moved_into(frame, part));
}

void place(const Level& parts, const Frame& frame, Level& level) {
  place_each(parts.blocks, frame, level.blocks);
  place_each(parts.decor, frame, level.decor);
  place_each(parts.lamps, frame, level.lamps);
  place_each(parts.zones, frame, level.zones);
  place_each(parts.markers, frame, level.markers);
  for (const ShiftDecor& decor : parts.shift_decor)
    level.shift_decor.push_back({moved_into(frame, decor.block), decor.first, decor.last});
}

Frame frame_of(const Plan& plan, const Chamber& chamber, std::size_t floor, Cell cell,
               const Symbol& symbol) {
  vec3 at(cell.x, 0, cell.y);
  at.y = chamber.floor_at(at);
  if (symbol.anchor == Symbol::Anchor::floor) return {at, bearing(at, chamber.middle())};

  std::vector<Wall> beside;
  for (const Wall& wall : chamber.walls()) {
    if (flat(at)[across(wall.axis)] == wall.line + wall.inward) beside.push_back(wall);
  }
  if (symbol.anchor == Symbol::Anchor::wall) {
    if (beside.empty()) {
      fail_at(plan, floor, cell, fmt::format("'{}' must be next to a wall", symbol.glyph));
    }
    return {beside[0].point(flat(at)[beside[0].axis], at.y), beside[0].yaw()};
  }
  if (beside.size() < 2 || beside.front().axis == beside.back().axis) {
    fail_at(plan, floor, cell, fmt::format("'{}' must be in a corner", symbol.glyph));
  }
  const vec3 corner(beside.back().point(0, 0).x, at.y, beside.front().point(0, 0).z);
  return {corner, bearing(corner, chamber.middle())};
}

// Divides a span into equal parts, each about `gap` long, and returns their midpoints.
std::vector<float> spaced(float from, float to, float gap) {
  const float count = std::max(std::round((to - from) / gap), 1.0F);
  std::vector<float> places(static_cast<std::size_t>(count));
  for (std::size_t index = 0; index < places.size(); ++index) {
    places[index] = from + (to - from) * (static_cast<float>(index) + 0.5F) / count;
  }
  return places;
}

void hang_lamps(const Chamber& chamber, const Style& style, Random random, Level& level) {
  if (style.lamp_gap == 0) return;
  const vec2 low(chamber.low);
  const vec2 high(chamber.high);
  for (const float z : spaced(low.y, high.y, style.lamp_gap)) {
    for (const float x : spaced(low.x, high.x, style.lamp_gap)) {
      Lamp& lamp = level.lamps.emplace_back(style.lamp);
      lamp.at = {x, 0, z};
      lamp.at.y = std::min(chamber.floor_at(lamp.at) + style.height, chamber.ceiling) - 0.3F;
      lamp.yaw = yaw_along(chamber.long_axis(), -1);
      lamp.flicker = std::min(lamp.flicker * random.between(0.3F, 1.7F), 1.0F);
    }
  }
}

// Hangs emergency lamps along one side of a passage, and on the west and east walls of any wider
// room.
void hang_emergency_lamps(const Layout& layout, const Chamber& chamber, Level& level) {
  constexpr float gap = 10;
  const int axis = chamber.long_axis();
  const int width = (chamber.high - chamber.low)[across(axis)];
  const bool wide = width > 12;
  if (chamber.below) return;  // the room below provides the lamps
  for (const Wall& wall : chamber.walls()) {
    if (width > 4 ? wall.axis == 0 : wall.axis != axis || wall.inward > 0) continue;
    for (float along : spaced(wall.from, wall.to, gap)) {
      for (const std::size_t index : chamber.openings) {
        const Opening& opening = layout.openings[index];
        if (opening.in(wall) && along > opening.from - 0.6F && along < opening.to + 0.6F) {
          along = std::min(opening.to + 0.6F, wall.to - 0.2F);  // clear of the name plate
        }
      }
      vec3 at = wall.point(along, 0, 0.16F);
      at.y = std::min(chamber.floor_at(at) + (wide ? 3.7F : 2.5F), chamber.ceiling - 0.2F);
      level.lamps.push_back({std::string(lamp_kind::emergency), at, wall.yaw(),
                             vec3(1, 0.035F, 0.02F) * (wide        ? 2.4F
                                                       : width > 6 ? 1.8F
                                                                   : 1.2F)});
    }
  }
}

bool is_full(const Level& level) {
  return std::max({level.blocks.size(), level.decor.size(), level.lamps.size(), level.zones.size(),
                   level.markers.size(), level.shift_decor.size()}) > max_level_parts;
}

}  // namespace

Parts fit_room(const Plan& plan, const Layout& layout, std::size_t room) {
  const Chamber& chamber = layout.chambers[room];
  const RoomEntry& entry = plan.rooms[room];
  Parts fitted{.marker_lines = entry.parts.marker_lines};
  place(entry.parts.level, {chamber.middle()}, fitted.level);

  const std::size_t top = chamber.floor + (chamber.slope ? 1 : 0);
  for (std::size_t floor = chamber.floor; floor <= top; ++floor) {
    const Drawing& drawing = plan.floors[floor];
    each_cell(chamber, [&](Cell cell) {
      const auto symbol = std::ranges::find(plan.symbols, drawing.at(cell), &Symbol::glyph);
      if (symbol == plan.symbols.end()) return;
      place(symbol->parts.level, frame_of(plan, chamber, floor, cell, *symbol), fitted.level);
      fitted.marker_lines.resize(fitted.level.markers.size(),
                                 drawing.first_line + static_cast<std::size_t>(cell.y));
      if (is_full(fitted.level)) {
        fail_at(plan, floor, cell,
                fmt::format("the limit is {} parts of each sort", max_level_parts));
      }
    });
  }
  hang_lamps(chamber, plan.styles[entry.style], random_stream(plan.seed, 2 * room), fitted.level);
  hang_emergency_lamps(layout, chamber, fitted.level);
  return fitted;
}

}  // namespace nightshift::levels::plan
