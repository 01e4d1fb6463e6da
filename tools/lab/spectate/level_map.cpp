#include "tools/lab/spectate/level_map.hpp"

#include <algorithm>
#include <cmath>
#include <glm/common.hpp>
#include <map>

#include "shared/text/plain_text.hpp"
#include "shared/world/building_kinds.hpp"
#include "tools/lab/map/storeys.hpp"
#include "tools/lab/modes/registry.hpp"
#include "tools/lab/spectate/words.hpp"

namespace nightshift::lab::spectate {
namespace {

constexpr float headroom = 2;  // floors are at least this far apart
constexpr float sunken = 1;    // anything less deep than this still belongs to the floor
constexpr float flush = 0.05F;
constexpr float narrowest_slab = 1.5F;

// The order in which areas are drawn.
constexpr std::array layers{area_kind::floor, area_kind::platform,  area_kind::zone,
                            area_kind::ramp,  area_kind::furniture, area_kind::wall,
                            area_kind::room};

float top_of(const Block& block) { return block.at.y + block.size.y; }

bool is_slab(const Block& block) {
  if (block.ramp || block.door || block.kind == "ceiling") return false;
  const float breadth = std::min(block.size.x, block.size.z);
  return block.kind == "floor" || breadth >= std::max(narrowest_slab, 2 * block.size.y);
}

// If two surfaces are too close in height for both to be floors, the larger is the floor and the
// other is a platform.
std::vector<float> floor_heights(const Level& level) {
  if (!level.rooms.empty()) return storeys_of(level.rooms, max_floors);
  std::map<float, float> area_by_height;
  for (const Block& block : level.blocks) {
    if (is_slab(block)) area_by_height[top_of(block)] += block.size.x * block.size.z;
  }
  std::vector<std::pair<float, float>> slabs(area_by_height.begin(), area_by_height.end());
  std::ranges::stable_sort(slabs, std::greater(), &std::pair<float, float>::second);

  std::vector<float> heights;
  for (const auto& slab : slabs) {
    const auto crowds = [&](float other) { return std::abs(slab.first - other) < headroom; };
    if (heights.size() < max_floors && std::ranges::none_of(heights, crowds))
      heights.push_back(slab.first);
  }
  std::ranges::sort(heights);
  return heights.empty() ? std::vector{0.0F} : heights;
}

Points outline_of(const Block& block) {
  const glm::vec2 facing = heading(block.yaw);
  const glm::vec2 front = facing * (block.size.z / 2);
  const glm::vec2 right = glm::vec2(-facing.y, facing.x) * (block.size.x / 2);
  const glm::vec2 at = flat(block.at);
  return {at - right - front, at + right - front, at + right + front, at - right + front};
}

// What a block is to someone on the floor at `height`; empty if it is above or below them.
std::string_view kind_of(const Block& block, float height, const Physique& physique) {
  const float rise = top_of(block) - height;
  if (rise < -sunken || block.at.y >= height + headroom - flush) return "";
  if (block.ramp) return area_kind::ramp;
  if (rise <= flush) return is_slab(block) ? area_kind::floor : "";
  if (block.door) return area_kind::door;
  if (rise <= physique.step_height || is_slab(block)) return area_kind::platform;
  return block.opaque && rise > physique.eye_height ? area_kind::wall : area_kind::furniture;
}

void add_blocks(const Briefing& briefing, Floor& floor) {
  std::size_t doors = 0;
  for (const Block& block : briefing.level.blocks) {
    const std::string_view kind = kind_of(block, floor.height, briefing.player);
    if (kind == area_kind::door) {
      floor.doorways.push_back({doors, outline_of(block)});
    } else if (!kind.empty()) {
      floor.fixtures.areas.push_back({kind, outline_of(block), as_words(block.kind)});
    }
    if (kind == area_kind::ramp)
      floor.fixtures.pins.push_back({std::string(pin_kind::slope), flat(block.at), block.yaw});
    if (block.door) ++doors;
  }
}

Bounds bounds_of(const Level& level) {
  glm::vec2 north_west = level.blocks.empty() ? glm::vec2(0) : flat(level.blocks.front().at);
  glm::vec2 south_east = north_west;
  for (const Block& block : level.blocks) {
    for (const glm::vec2 corner : outline_of(block)) {
      north_west = glm::min(north_west, corner);
      south_east = glm::max(south_east, corner);
    }
  }
  return {north_west, glm::max(south_east, north_west + 1.0F)};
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
  for (const float height : floor_heights(level)) add_blocks(briefing, floors.emplace_back(height));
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
  for (Floor& floor : floors) {
    std::ranges::stable_sort(floor.fixtures.areas, {}, [](const Shape& area) {
      return std::ranges::find(layers, area.kind);
    });
  }
}

std::size_t LevelMap::floor_of(glm::vec3 point) const {
  // The middle of an exit is well above the floor, so the nearest floor would be the wrong one.
  std::size_t index = 0;
  while (index + 1 < floors.size() && point.y >= floors[index + 1].height - sunken / 2) ++index;
  return index;
}

Points circle(glm::vec2 centre, float radius) {
  constexpr int corners = 64;
  Points points(corners);
  for (int corner = 0; corner < corners; ++corner)
    points[corner] = centre + heading(2 * pi * static_cast<float>(corner) / corners) * radius;
  return points;
}

}  // namespace nightshift::lab::spectate
