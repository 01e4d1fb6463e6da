#include "tools/lab/modes/night_watch/bots/map.hpp"

#include <algorithm>
#include <cmath>
#include <glm/common.hpp>
#include <limits>

#include "tools/lab/bots/hands.hpp"

namespace nightshift::lab::patrol {
namespace {

constexpr float doorstep = 1.2F;
constexpr float elbow_room = 0.1F;  // kept between a bot and what it walks past
constexpr float refuge_spacing = 5;

// Marks each gap that a body fits through in the wall that two rooms share, if they share one.
void mark_openings(const Room& first, const Room& second, const Solids& solids,
                   const Physique& physique, std::vector<Marker>& markers) {
  constexpr float stride = 0.1F;
  const glm::vec3 low = glm::max(first.low, second.low);
  const glm::vec3 size = glm::min(first.high, second.high) - low;
  if (size.y < physique.height || std::abs(std::min(size.x, size.z)) > stride) return;
  const glm::vec2 wall = size.x > size.z ? glm::vec2(1, 0) : glm::vec2(0, 1);
  const int strides = static_cast<int>(std::max(size.x, size.z) / stride);
  const DoorSet open = DoorSet().set();
  int width = 0;
  for (int step = 0; step <= strides; ++step) {
    const glm::vec3 feet = along(low, wall, static_cast<float>(step) * stride);
    if (step < strides && !solids.overlaps(feet, physique, open) &&
        std::abs(solids.ground(feet, physique, open) - feet.y) < physique.step_height) {
      ++width;
    } else if (width > 0) {
      const glm::vec3 middle = along(feet, wall, -stride * static_cast<float>(width + 1) / 2);
      for (const float out : {0.0F, -doorstep, doorstep})
        markers.push_back({"way", along(middle, {wall.y, wall.x}, out)});
      width = 0;
    }
  }
}

Ways ways_through(const Level& level, Physique physique) {
  Level marked{.blocks = level.blocks, .rooms = level.rooms};
  const Solids solids(level);
  for (std::size_t first = 0; first < level.rooms.size(); ++first) {
    for (std::size_t second = 0; second < first; ++second)
      mark_openings(level.rooms[first], level.rooms[second], solids, physique, marked.markers);
  }
  for (const Block& block : level.blocks) {
    if (!block.ramp) continue;
    const glm::vec2 uphill = heading(block.yaw);
    const glm::vec3 top = block.at + glm::vec3(0, block.size.y, 0);
    marked.markers.push_back({"way", along(block.at, uphill, -block.size.z / 2)});
    marked.markers.push_back({"way", along(top, uphill, block.size.z / 2)});
  }
  physique.radius += elbow_room;
  return {marked, physique};
}

bool is_thoroughfare(const Room& room) {
  return room.kind == room_kind::passage || room.kind == room_kind::hall ||
         room.kind == room_kind::ramp;
}

}  // namespace

Map::Map(const Level& level, const Physique& physique)
    : rooms(level.rooms), ways(ways_through(level, physique)), floors(rooms.size()) {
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
