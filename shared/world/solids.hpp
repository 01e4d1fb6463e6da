// Collision and line-of-sight queries on a level's blocks.
#pragma once

#include <optional>
#include <vector>

#include "shared/world/body.hpp"
#include "shared/world/box_index.hpp"
#include "shared/world/floor_grid.hpp"
#include "shared/world/level.hpp"

namespace nightshift::inline world {

// A body may be this far inside a solid, because rounding keeps it from resting exactly on one.
inline constexpr float contact_tolerance = 0.001F;

class Solids {
 public:
  explicit Solids(const Level& level);

  // The height of the highest surface under a body that the body could step onto; the bottom of the
  // world if there is none.
  float ground(glm::vec3 feet, const Physique& physique, const DoorSet& open) const;

  // Moves a body sideways out of each block that it touches and cannot step onto, one block at a
  // time. In a tight place the body may end up in another block, so check the result with
  // `overlaps`.
  glm::vec3 push_out(glm::vec3 feet, const Physique& physique, const DoorSet& open) const;

  bool overlaps(glm::vec3 feet, const Physique& physique, const DoorSet& open) const;

  // The floor under a point, if a body can stand there with every door shut.
  std::optional<glm::vec3> standing_room(glm::vec3 at, const Physique& physique) const;

  // Whether any block lies between two points. blocks_sight() counts only opaque blocks.
  bool blocks_reach(glm::vec3 from, glm::vec3 to, const DoorSet& open) const;
  bool blocks_sight(glm::vec3 from, glm::vec3 to, const DoorSet& open) const;

  // The middle of each doorway's sill, by door number.
  const std::vector<glm::vec3>& doorways() const { return doorways_; }

 private:
  struct Solid {
    glm::vec2 centre;
    glm::vec2 right;  // unit vectors on the floor plan
    glm::vec2 front;
    glm::vec2 half_size;  // along `right` and `front`
    glm::vec2 reach;      // half the size of its bounding box, along x and z
    float bottom;
    float top;
    bool ramp;
    bool opaque;
    std::optional<std::size_t> door;

    bool stands(const DoorSet& open) const { return !door || !open[*door]; }
    glm::vec2 to_local(glm::vec2 point) const;
    float height_at(glm::vec2 local) const;
    bool crosses(glm::vec3 from, glm::vec3 to) const;
  };

  // Where a circle on the floor plan meets a solid.
  struct Contact {
    glm::vec2 away;  // from the solid's nearest point to the circle's centre
    float distance;
    float top;  // the solid's height at that point
  };
  static std::optional<Contact> contact(const Solid& solid, glm::vec2 centre, float radius);
  static std::optional<Contact> obstruction(const Solid& solid, glm::vec3 feet, float radius,
                                            const Physique& physique);

  bool any_crosses(glm::vec3 from, glm::vec3 to, const DoorSet& open, bool only_opaque) const;

  std::vector<Solid> solids_;
  FloorGrid grid_;  // for bodies
  BoxIndex index_;  // for lines
  std::vector<glm::vec3> doorways_;
};

}  // namespace nightshift::inline world
