// What a level's rooms, doors and markers mean to Night Watch.
#pragma once

#include "server/modes/night_watch/rules/kinds.hpp"
#include "server/sim/rules.hpp"
#include "shared/world/ways.hpp"

namespace nightshift::night_watch {

// A marker, and the room that it is in.
struct Site {
  glm::vec3 at{0};
  float yaw = 0;
  std::uint32_t room = 0;
};

enum class DoorKind : std::uint8_t { plain, powered, bay, office, archive, airlock, dock };

struct Door {
  DoorKind kind{};
  glm::vec3 at{0};  // the middle of its sill
  glm::vec2 front{0};
  float half_width = 0;
  std::array<std::uint32_t, 2> rooms{};  // in front of it, and behind

  bool joins(std::uint32_t room) const { return rooms[0] == room || rooms[1] == room; }
};

enum class Fixture : std::uint8_t { computer, vcr, booth, hopper, generator, cabinet };
inline constexpr std::array fixture_names{entity_kind::computer,  entity_kind::vcr,
                                          entity_kind::booth,     entity_kind::hopper,
                                          entity_kind::generator, entity_kind::cabinet};

struct Building {
  // Throws BadMarkers.
  Building(const Level& level, const sim::Tuning& tuning);

  const Site& fixture(Fixture which) const { return fixtures[static_cast<std::size_t>(which)]; }
  std::uint32_t room_of(glm::vec3 feet) const {
    return static_cast<std::uint32_t>(room_at(rooms, feet));
  }
  // Like the overload above, but quick for a body that is still in the room `before`.
  std::uint32_t room_of(glm::vec3 feet, std::uint32_t before) const;
  bool is(std::uint32_t room, std::string_view kind) const { return rooms[room].kind == kind; }
  float walk(glm::vec3 from, glm::vec3 to) const {
    return ways.distance(ways.nearest(from), ways.nearest(to));
  }

  // The walk between the middles of two rooms.
  float between(std::uint32_t from, std::uint32_t to) const {
    return ways.distance(middles[from], middles[to]);
  }

  std::vector<Room> rooms;
  std::vector<Waypoint> middles;  // by room
  std::vector<Site> waypoints;
  std::vector<std::bitset<max_rooms>> in_sight;  // from each room, itself included
  std::vector<Door> doors;
  DoorSet bay_doors;
  DoorSet dock_doors;
  std::size_t office_door = 0;
  Ways ways;
  float roof = 0;

  Site office;
  Site threshold;
  std::vector<Site> fixtures;
  std::vector<Site> bays;
  std::vector<Site> spots;  // places that the player can reach during a round, despite locks
  std::vector<Site> lairs;
  std::vector<Site> cameras;
  Site street;
  Site window;
  std::vector<Site> queue;
  std::vector<Site> departures;
  std::vector<Site> stations;
  Site van;        // in a level with no such marker, the first departure
  Site key_hook;   // where the winding key starts each night
  Site lamp_hook;  // where the UV lamp starts each night
};

// A level's markers of one kind. Throws BadMarkers if there are too few or too many.
std::vector<Site> sites(const Level& level, std::string_view kind, std::size_t least,
                        std::size_t most);

}  // namespace nightshift::night_watch
