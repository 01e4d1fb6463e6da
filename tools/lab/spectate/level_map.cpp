#include "tools/lab/spectate/level_map.hpp"

#include <algorithm>

#include "shared/text/plain_text.hpp"
#include "shared/world/building_kinds.hpp"
#include "tools/lab/modes/registry.hpp"
#include "tools/lab/spectate/words.hpp"

namespace nightshift::lab::spectate {
namespace {

// The order in which areas are drawn.
constexpr std::array layers{area_kind::floor, area_kind::platform,  area_kind::zone,
                            area_kind::ramp,  area_kind::furniture, area_kind::wall,
                            area_kind::room};

// Empty for what the spectators' maps leave out, or draw apart.
std::string_view kind_of(Relief relief) {
  constexpr std::array<std::pair<Relief, std::string_view>, 5> kinds{
      {{Relief::floor, area_kind::floor},
       {Relief::platform, area_kind::platform},
       {Relief::ramp, area_kind::ramp},
       {Relief::furniture, area_kind::furniture},
       {Relief::wall, area_kind::wall}}};
  const auto* found = std::ranges::find(kinds, relief, [](const auto& kind) { return kind.first; });
  return found == kinds.end() ? "" : found->second;
}

Floor floor_with_blocks(const Level& level, const Storeys& storeys, std::size_t storey) {
  Floor floor{storeys.heights()[storey]};
  std::size_t doors = 0;
  for (const Block& block : level.blocks) {
    const Relief relief = storeys.relief(block, storey);
    const std::array corners = footprint(block);
    const Points outline(corners.begin(), corners.end());
    const std::string_view kind = kind_of(relief);
    if (relief == Relief::door || (block.door && can_fall(block) && !kind.empty()))
      floor.doorways.push_back({doors, outline, relief != Relief::door});
    else if (!kind.empty())
      floor.fixtures.areas.push_back({kind, outline, as_words(block.kind)});
    if (relief == Relief::ramp)
      floor.fixtures.pins.push_back({std::string(pin_kind::slope), flat(block.at), block.yaw});
    if (block.door) ++doors;
  }
  return floor;
}

}  // namespace

LevelMap::LevelMap(const Briefing& briefing)
    : solids(briefing.level),
      bounds(bounds_of(briefing.level)),
      display(lab_mode(briefing.mode).display) {
  if (is_maze()) {
    floors.emplace_back();
    return;
  }
  const Level& level = briefing.level;
  storeys = Storeys(level);
  for (std::size_t storey = 0; storey < storeys.size(); ++storey)
    floors.push_back(floor_with_blocks(level, storeys, storey));
  for (const Zone& zone : level.zones) {
    floors[floor_of(zone.at)].fixtures.areas.push_back(
        {area_kind::zone, circle(flat(zone.at), zone.radius), as_words(zone.kind)});
  }
  for (const Room& room : level.rooms) {
    if (room.kind == room_kind::ramp) continue;  // its arrow says enough
    const Points box{
        flat(room.low), {room.high.x, room.low.z}, flat(room.high), {room.low.x, room.high.z}};
    floors[floor_of(room.low)].fixtures.areas.push_back(
        {area_kind::room, box, plain_text(room.name)});
  }
  for (const Block& decor : level.decor) {
    if (decor.kind == pin_kind::vent)
      floors[floor_of(decor.at)].fixtures.pins.push_back({decor.kind, flat(decor.at), decor.yaw});
  }
  if (display.hideout_of != nullptr) hideouts = hideouts_in(level, solids);
  for (const Hideout& hideout : hideouts) {
    if (hideout.kind == hideout_kind::ball_pit) continue;  // its name is there
    floors[floor_of(hideout.middle)].fixtures.pins.push_back({std::string(pin_kind::hideout),
                                                              flat(hideout.middle), hideout.yaw,
                                                              as_words(hideout.kind)});
  }
  for (Floor& floor : floors) {
    std::ranges::stable_sort(floor.fixtures.areas, {}, [](const Shape& area) {
      return std::ranges::find(layers, area.kind);
    });
  }
}

Points circle(glm::vec2 centre, float radius) {
  constexpr int corners = 64;
  Points points(corners);
  for (int corner = 0; corner < corners; ++corner)
    points[corner] = centre + heading(2 * pi * static_cast<float>(corner) / corners) * radius;
  return points;
}

}  // namespace nightshift::lab::spectate
