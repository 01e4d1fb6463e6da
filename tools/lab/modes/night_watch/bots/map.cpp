#include "tools/lab/modes/night_watch/bots/map.hpp"

#include <algorithm>
#include <cmath>
#include <glm/common.hpp>
#include <limits>

#include "shared/world/openings.hpp"

namespace nightshift::lab::patrol {
namespace {

constexpr float refuge_spacing = 5;

bool is_thoroughfare(const Room& room) {
  return room.kind == room_kind::passage || room.kind == room_kind::hall ||
         room.kind == room_kind::ramp;
}

}  // namespace

Map::Map(const Level& level, const Physique& physique)
    : rooms(level.rooms),
      ways(ways_through(level, physique, openings_in(level, physique))),
      floors(rooms.size()) {
  for (const Block& block : level.blocks) {
    if (!block.door) continue;
    const std::array steps{along(block.at, heading(block.yaw), doorstep),
                           along(block.at, heading(block.yaw), -doorstep)};
    doors.push_back(
        {doors.size(), block.kind, block.at, {room_of(steps[0]), room_of(steps[1])}, steps});
  }
  for (std::size_t index = 0; index < ways.size(); ++index) {
    const auto point = static_cast<Waypoint>(index);
    const glm::vec3 place = ways.place(point);
    const std::size_t room = room_of(place);
    const glm::vec2 inside =
        glm::min(flat(place - rooms[room].low), flat(rooms[room].high - place));
    PointFacts& known = facts_.emplace_back(room, std::min(inside.x, inside.y) < elbow_room);
    for (const Doorway& door : doors) {
      if (known.opening && glm::distance(door.at, place) < 0.5F) known.door = door.number;
    }
    if (known.opening || ways.nearest(place) != point) continue;
    floors[room].push_back(point);
    if (is_thoroughfare(rooms[room]) && std::ranges::none_of(refuges, [&](Waypoint other) {
          return ways.distance(point, other) < refuge_spacing;
        }))
      refuges.push_back(point);
  }
}

std::optional<std::size_t> Map::room_named(std::string_view name) const {
  const auto found = std::ranges::find(rooms, name, &Room::name);
  return found == rooms.end() ? std::nullopt : std::optional<std::size_t>(found - rooms.begin());
}

const Doorway* Map::door_at(Waypoint point) const {
  const std::optional<std::size_t> door = facts(point).door;
  return door ? &doors[*door] : nullptr;
}

float Map::walk(const Fix& from, Waypoint to) const {
  const Waypoint next = ways.next(from.near, to);
  return glm::distance(from.at, ways.place(next)) + ways.distance(next, to);
}

float Map::walk_to_room(const Fix& from, std::size_t room) const {
  float least = std::numeric_limits<float>::infinity();
  for (const Waypoint point : floors[room])
    least = std::min(least, ways.distance(from.near, point));
  return least;
}

}  // namespace nightshift::lab::patrol
