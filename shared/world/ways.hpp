// Shortest paths through a level, for the bodies that the rules move, for bots and for the HUD.
//
// The paths are a waypoint graph with every route precomputed, so the answers are the same on every
// machine. Doors count as open, and turnstiles as absent.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "shared/world/solids.hpp"

namespace nightshift::inline world {

enum class Waypoint : std::uint16_t {};

class Ways {
 public:
  // Each marker's place becomes a waypoint, if a body could stand there.
  Ways(const Level& level, const Physique& physique);

  // The closest waypoint that can be reached in a straight line, or else the closest in the room.
  Waypoint nearest(glm::vec3 feet) const;

  std::size_t size() const { return places_.size(); }  // waypoints are numbered from 0
  glm::vec3 place(Waypoint point) const { return places_[static_cast<std::size_t>(point)]; }

  // The next waypoint on the route, which is a straight walk from `from`. Returns `from` if that is
  // already `to`, or if there is no route.
  Waypoint next(Waypoint from, Waypoint to) const;

  // In metres; infinite if there is no way.
  float distance(Waypoint from, Waypoint to) const;

  // The corners of the shortest walk into a room, which is an index of the level's rooms. The first
  // is as far on as can be reached in a straight line. Empty if there is no way.
  std::vector<glm::vec3> way_into(std::size_t room, glm::vec3 feet) const;

 private:
  struct Link {
    std::uint16_t to;
    float length;
  };
  using Links = std::vector<std::vector<Link>>;  // from each waypoint

  void add_place(glm::vec3 near, float apart);
  void add_corners(const Block& block);
  void add_open_floor(const Room& room);
  bool runs_straight(glm::vec3 from, glm::vec3 to, float radius) const;
  void link_room(const std::vector<std::uint16_t>& members, Links& links) const;
  void find_routes(const Links& links);

  Physique physique_;
  Solids solids_;
  std::vector<Room> rooms_;
  std::vector<glm::vec3> places_;
  std::vector<bool> in_doorway_;
  std::vector<std::vector<std::uint16_t>> members_;  // each room's waypoints
  // A row for each destination, and a column for each start.
  std::vector<Waypoint> next_;
  std::vector<float> distances_;
};

// A walker's progress along the ways, from waypoint to waypoint.
struct Course {
  std::optional<Waypoint> next;  // none once the walker has left the ways
  Waypoint last{};

  void pass_waypoint(const Ways& ways) {
    const Waypoint after = ways.next(next.value_or(last), last);
    next = after == next ? std::nullopt : std::optional(after);
  }
};

}  // namespace nightshift::inline world
