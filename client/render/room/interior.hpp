// How a level's rooms open into each other, for culling and for lighting.
#pragma once

#include <optional>
#include <span>
#include <vector>

#include "shared/world/level.hpp"
#include "shared/world/solids.hpp"

namespace nightshift::render {

// A gap in the face that two rooms share: a flat box.
struct Portal {
  std::size_t beyond = 0;
  glm::vec3 low{0};
  glm::vec3 high{0};
  std::optional<std::size_t> door;
};

// A level with no rooms, or with too many to process, counts as one room.
class Interior {
 public:
  explicit Interior(const Level& level);

  std::size_t size() const { return portals_.size(); }
  bool has_rooms() const { return !rooms_.empty(); }
  const Room& room(std::size_t index) const { return rooms_[index]; }

  std::optional<std::size_t> room_holding(glm::vec3 point) const;
  std::size_t room_nearest(glm::vec3 point) const;

  std::span<const Portal> portals(std::size_t room) const { return portals_[room]; }

  // `open_to` gives the room and those that open into it with no door. `lamps_for` gives the lamps
  // in all of those rooms.
  std::vector<std::size_t> open_to(std::size_t room) const;
  std::span<const std::size_t> lamps_for(std::size_t room) const { return lamps_[room]; }

  // Whether anything blocks the line between two points, with every door shut.
  bool shades(glm::vec3 from, glm::vec3 to) const {
    return has_rooms() && solids_.blocks_sight(from, to, {});
  }

 private:
  void find_portals(std::size_t a, std::size_t b, int& budget);

  std::vector<Room> rooms_;
  Solids solids_;
  DoorSet furniture_;
  std::vector<std::vector<Portal>> portals_;
  std::vector<std::vector<std::size_t>> lamps_;
};

}  // namespace nightshift::render
