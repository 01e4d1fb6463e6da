#include "server/modes/night_watch/rules/building.hpp"

#include <algorithm>
#include <cmath>
#include <glm/common.hpp>

namespace nightshift::night_watch {
namespace {

constexpr std::array door_names{door_kind::plain,  door_kind::powered, door_kind::bay,
                                door_kind::office, door_kind::archive, door_kind::airlock,
                                door_kind::dock};
constexpr std::size_t max_sites = 256;

void require(bool holds, const std::string& need) {
  if (!holds) throw sim::BadMarkers("a level for Night Watch needs " + need, std::nullopt);
}

const std::vector<Room>& rooms_of(const Level& level) {
  require(!level.rooms.empty(), "rooms, which only a floor plan has");
  return level.rooms;
}

Door door_of(const Block& block, const Building& building) {
  const auto* name = std::ranges::find(door_names, block.kind);
  const glm::vec2 front = heading(block.yaw);
  const glm::vec3 step(front.x, 0, front.y);
  return {
      name == door_names.end() ? DoorKind::plain : static_cast<DoorKind>(name - door_names.begin()),
      block.at,
      front,
      block.size.x / 2,
      {building.room_of(block.at + step), building.room_of(block.at - step)}};
}

void find_doors(const Level& level, Building& building) {
  for (const Block& block : level.blocks) {
    if (!block.door) continue;
    const Door door = door_of(block, building);
    if (door.kind == DoorKind::bay) building.bay_doors.set(building.doors.size());
    if (door.kind == DoorKind::dock) building.dock_doors.set(building.doors.size());
    if (door.kind == DoorKind::office) building.office_door = building.doors.size();
    building.doors.push_back(door);
  }
  require(std::ranges::count(building.doors, DoorKind::office, &Door::kind) == 1,
          "one office door");
  const Door& door = building.doors[building.office_door];
  require(door.joins(building.office.room) && door.joins(building.threshold.room) &&
              building.office.room != building.threshold.room,
          "the 'player' and 'threshold' markers on either side of the office door");
}

void find_spots(const Level& level, Building& building) {
  std::vector<Site>& spots = building.spots = sites(level, "spot", 1, max_sites);
  std::erase_if(spots, [&](const Site& spot) {
    return spot.room == building.office.room || building.is(spot.room, room_kind::archive) ||
           std::isinf(building.walk(building.threshold.at, spot.at));
  });
  const auto in_booth =
      std::ranges::find(spots, building.fixture(Fixture::booth).room, &Site::room);
  require(in_booth != spots.end(), "a 'spot' marker in the booth");
  building.lamp_hook = *in_booth;
  building.key_hook = std::ranges::min(spots, {}, [&](const Site& spot) {
    return building.walk(spot.at, building.bays.front().at);
  });
}

}  // namespace

std::vector<Site> sites(const Level& level, std::string_view kind, std::size_t least,
                        std::size_t most) {
  std::vector<Site> found;
  for (const Marker& marker : sim::markers(level, std::string(kind), least, most)) {
    // A camera may be so near the ceiling that it would be mistaken for a point on the floor above.
    const glm::vec3 feet = marker.at - glm::vec3(0, kind == "camera" ? 1 : 0, 0);
    found.push_back({marker.at, wrap_angle(marker.yaw),
                     static_cast<std::uint32_t>(room_at(level.rooms, feet))});
  }
  return found;
}

Building::Building(const Level& level, const sim::Tuning& tuning)
    : rooms(rooms_of(level)),
      ways(level, tuning.grinny.physique),
      office(sites(level, "player", 1, 1).front()),
      threshold(sites(level, "threshold", 1, 1).front()),
      bays(sites(level, "bay", cast_size, cast_size)),
      lairs(sites(level, "lair", 1, max_sites)),
      cameras(sites(level, "camera", 1, sim::max_fixtures)),
      street(sites(level, "street", 1, 1).front()),
      window(sites(level, "window", 1, 1).front()),
      queue(sites(level, "queue", 1, sim::max_fixtures)),
      departures(sites(level, "departure", 1, sim::max_fixtures)),
      stations(sites(level, "station", 1, max_sites)) {
  for (const Room& room : rooms) {
    std::bitset<max_rooms> seen;
    seen.set(in_sight.size());
    for (const std::uint32_t other : room.in_sight) seen.set(other);
    in_sight.push_back(seen);
    roof = std::max(roof, room.high.y);
    const glm::vec3 middle = (room.low + room.high) / 2.0F;
    middles.push_back(ways.nearest(
        {middle.x, room.kind == room_kind::ramp ? middle.y - 1.5F : room.low.y, middle.z}));
  }
  for (std::size_t index = 0; index < ways.size(); ++index) {
    const glm::vec3 place = ways.place(static_cast<Waypoint>(index));
    waypoints.push_back({place, 0, room_of(place)});
  }
  const std::vector<Site> vans = sites(level, "van", 0, 1);
  van = vans.empty() ? departures.front() : vans.front();
  for (const std::string_view name : fixture_names)
    fixtures.push_back(sites(level, name, 1, 1).front());
  find_doors(level, *this);
  find_spots(level, *this);
}

std::uint32_t Building::room_of(glm::vec3 feet, std::uint32_t before) const {
  const glm::vec3 knee = feet + glm::vec3(0, 0.5F, 0);
  return glm::clamp(knee, rooms[before].low, rooms[before].high) == knee ? before : room_of(feet);
}

}  // namespace nightshift::night_watch
