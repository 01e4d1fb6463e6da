#include "client/render/room/interior.hpp"

#include <algorithm>
#include <glm/common.hpp>
#include <glm/ext/vector_int3.hpp>
#include <limits>

#include "client/scene/door_blocks.hpp"

namespace nightshift::render {
namespace {

using glm::vec3;

constexpr float probe_gap = 0.4F;  // narrower gaps may be missed
constexpr int max_probes = 400'000;

float gap_squared(const Room& room, vec3 point) {
  const vec3 gap = point - glm::clamp(point, room.low, room.high);
  return glm::dot(gap, gap);
}

}  // namespace

Interior::Interior(const Level& level)
    : rooms_(level.rooms),
      solids_(level),
      furniture_(scene::furniture_in(level)),
      portals_(rooms_.size()) {
  int budget = max_probes;
  for (std::size_t a = 0; a < rooms_.size(); ++a) {
    for (const std::size_t b : rooms_[a].in_sight) {
      if (b < a) find_portals(a, b, budget);
    }
  }
  if (budget < 0 || rooms_.empty()) {
    rooms_.clear();
    portals_.assign(1, {});
  }
  lamps_.resize(size());
  for (std::size_t lamp = 0; lamp < level.lamps.size(); ++lamp) {
    for (const std::size_t room : open_to(room_nearest(level.lamps[lamp].at))) {
      lamps_[room].push_back(lamp);
    }
  }
}

// Probes the face that two rooms share, by columns. Each run of columns with a hole is a portal.
void Interior::find_portals(std::size_t a, std::size_t b, int& budget) {
  const vec3 low = glm::max(rooms_[a].low, rooms_[b].low);
  const vec3 high = glm::min(rooms_[a].high, rooms_[b].high);
  const vec3 size = high - low;
  if (std::min({size.x, size.y, size.z}) < -0.01F) return;
  const auto add = [&](Portal portal) {
    portal.low = glm::max(portal.low - probe_gap, low);
    portal.high = glm::min(portal.high + probe_gap, high);
    for (std::size_t door = 0; door < solids_.doorways().size(); ++door) {
      const vec3 middle = (portal.low + portal.high) / 2.0F;
      const vec3 sill = solids_.doorways()[door];
      if (!furniture_[door] && flat_distance(sill, middle) < probe_gap &&
          std::abs(sill.y - portal.low.y) < 1) {
        portal.door = door;
      }
    }
    portals_[a].push_back(portal);
    portal.beyond = a;
    portals_[b].push_back(portal);
  };
  if (size.y < 0.01F) return add({b, low, high});

  const int along = size.x > size.z ? 0 : 2;
  const vec3 poke = along == 0 ? vec3(0, 0, 0.1F) : vec3(0.1F, 0, 0);
  const DoorSet open = DoorSet().set();
  const glm::ivec3 probes = size / probe_gap;
  std::optional<Portal> run;
  for (int column = 0; column <= probes[along] && budget >= 0; ++column) {
    bool holed = false;
    for (int row = 0; row < probes.y && column < probes[along]; ++row, --budget) {
      vec3 at = low;
      at[along] += probe_gap * (static_cast<float>(column) + 0.5F);
      at.y += probe_gap * (static_cast<float>(row) + 0.5F);
      if (solids_.blocks_sight(at - poke, at + poke, open)) continue;
      run = Portal{b, run ? glm::min(run->low, at) : at, run ? glm::max(run->high, at) : at};
      holed = true;
    }
    if (holed || !run) continue;
    add(*run);
    run.reset();
  }
}

std::optional<std::size_t> Interior::room_holding(vec3 point) const {
  if (!has_rooms()) return std::nullopt;
  const std::size_t nearest = room_nearest(point);
  return gap_squared(rooms_[nearest], point) == 0 ? std::optional(nearest) : std::nullopt;
}

std::size_t Interior::room_nearest(vec3 point) const {
  std::size_t nearest = 0;
  float least = std::numeric_limits<float>::max();
  for (std::size_t index = 0; index < rooms_.size() && least > 0; ++index) {
    if (const float gap = gap_squared(rooms_[index], point); gap < least) {
      least = gap;
      nearest = index;
    }
  }
  return nearest;
}

std::vector<std::size_t> Interior::open_to(std::size_t room) const {
  std::vector<std::size_t> rooms{room};
  for (const Portal& portal : portals_[room]) {
    if (!portal.door && std::ranges::count(rooms, portal.beyond) == 0)
      rooms.push_back(portal.beyond);
  }
  return rooms;
}

}  // namespace nightshift::render
