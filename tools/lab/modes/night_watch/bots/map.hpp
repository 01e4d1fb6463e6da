// A bot's map of the building: its rooms, its doors and the routes between them.
#pragma once

#include <optional>
#include <string_view>

#include "shared/modes/night_watch/kinds.hpp"
#include "shared/world/ways.hpp"

namespace nightshift::lab::patrol {

struct Doorway {
  std::size_t number = 0;
  std::string kind;
  glm::vec3 at{0};  // the middle of its sill
  std::array<std::size_t, 2> rooms{};
  std::array<glm::vec3, 2> steps{};  // where to stand to work it, on each side

  bool opens_itself(bool power) const {
    return power && (kind == door_kind::powered || kind == door_kind::bay);
  }
};

// A place, and the waypoint that it is nearest to.
struct Fix {
  glm::vec3 at{0};
  Waypoint near{};
};

class Map {
 public:
  // From a client's copy of the level, which has no markers.
  Map(const Level& level, const Physique& physique);

  std::size_t room_of(glm::vec3 feet) const { return room_at(rooms, feet); }
  std::size_t room_of(Waypoint point) const { return facts(point).room; }
  std::optional<std::size_t> room_named(std::string_view name) const;
  const Doorway* door_at(Waypoint point) const;
  bool is_opening(Waypoint point) const { return facts(point).opening; }

  Fix fix(glm::vec3 feet) const { return {feet, ways.nearest(feet)}; }
  float walk(const Fix& from, Waypoint to) const;  // in metres
  float walk_to_room(const Fix& from, std::size_t room) const;

  std::vector<Room> rooms;
  std::vector<Doorway> doors;
  Ways ways;
  std::vector<std::vector<Waypoint>> floors;  // each room's waypoints, without its openings
  std::vector<Waypoint> refuges;              // places that have more than one way out

 private:
  struct PointFacts {
    std::size_t room = 0;
    bool opening = false;  // it is on the line between two rooms
    std::optional<std::size_t> door;
  };

  const PointFacts& facts(Waypoint point) const { return facts_[static_cast<std::size_t>(point)]; }

  std::vector<PointFacts> facts_;
};

}  // namespace nightshift::lab::patrol
