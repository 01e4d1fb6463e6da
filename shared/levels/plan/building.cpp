#include "shared/levels/plan/building.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <glm/common.hpp>

#include "shared/levels/plan/dressing.hpp"
#include "shared/levels/plan/fittings.hpp"
#include "shared/levels/plan/reach.hpp"
#include "shared/levels/plan/shell.hpp"
#include "shared/levels/plan/sight_lines.hpp"
#include "shared/levels/plan/signs.hpp"
#include "shared/text/bad_input.hpp"

namespace nightshift::levels::plan {
namespace {

glm::vec3 place_of(const auto& part) { return part.at; }
glm::vec3 place_of(const ShiftDecor& decor) { return decor.block.at; }

template <typename Part>
void add_each(const Plan& plan, std::size_t line, const std::vector<Part>& parts,
              std::vector<Part>& all) {
  all.insert(all.end(), parts.begin(), parts.end());
  if (all.size() > max_level_parts) {
    throw BadInput(
        plan.file, line,
        fmt::format("with this room, the level passes its limit of {} parts of each sort",
                    max_level_parts));
  }
  for (const Part& part : parts) {
    const glm::vec3 reach = glm::abs(place_of(part));
    if (std::max({reach.x, reach.y, reach.z}) <= max_level_extent) continue;
    throw BadInput(
        plan.file, line,
        fmt::format("a part of this room is over {} m from the origin", max_level_extent));
  }
}

// `line` is the line number of the room that the parts belong to.
void add(const Plan& plan, std::size_t line, const Parts& parts, Parts& all) {
  add_each(plan, line, parts.level.blocks, all.level.blocks);
  add_each(plan, line, parts.level.decor, all.level.decor);
  add_each(plan, line, parts.level.shift_decor, all.level.shift_decor);
  add_each(plan, line, parts.level.lamps, all.level.lamps);
  add_each(plan, line, parts.level.zones, all.level.zones);
  add_each(plan, line, parts.level.markers, all.level.markers);
  all.marker_lines.insert(all.marker_lines.end(), parts.marker_lines.begin(),
                          parts.marker_lines.end());
  all.marker_lines.resize(all.level.markers.size(), line);
  if (std::ranges::count(all.level.blocks, true, &Block::door) > std::ptrdiff_t{max_doors}) {
    throw BadInput(plan.file, line, fmt::format("the limit is {} doors", max_doors));
  }
}

}  // namespace

void build(const Plan& plan, Level& level, std::vector<std::size_t>* marker_lines) {
  const Layout layout = survey(plan);
  const Signwriter signwriter(plan, layout);
  auto in_sight = rooms_in_sight(layout);
  Parts all{.level = std::move(level)};
  for (std::size_t room = 0; room < plan.rooms.size(); ++room) {
    const RoomEntry& entry = plan.rooms[room];
    const Chamber& chamber = layout.chambers[room];
    Parts parts = fit_room(plan, layout, room);
    signwriter.sign(room, parts.level);
    dress_room(plan, layout, room, parts.level);
    raise_room(plan, layout, room, parts.level);
    for (const std::size_t index : chamber.openings) {
      const Opening& opening = layout.openings[index];
      if (room < opening.beyond(room)) fill_opening(plan, opening, parts.level);
    }
    add(plan, entry.line, parts, all);
    all.level.rooms.push_back(
        {entry.kind,
         entry.name,
         {chamber.low.x, chamber.y, chamber.low.y},
         {chamber.high.x, chamber.ceiling + (chamber.open_above ? slab : 0), chamber.high.y},
         std::move(in_sight[room])});
  }
  level = std::move(all.level);
  check_reach(plan, layout, level);
  if (marker_lines != nullptr) {
    marker_lines->insert(marker_lines->end(), all.marker_lines.begin(), all.marker_lines.end());
  }
}

}  // namespace nightshift::levels::plan
