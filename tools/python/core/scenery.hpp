// What an observer can measure of a level: its extent, its furnishings, and a fan of rays across
// the screen.
#pragma once

#include <array>

#include "shared/world/body.hpp"
#include "shared/world/box_index.hpp"
#include "shared/world/furnishings.hpp"
#include "tools/python/core/features.hpp"

namespace nightshift::gym {

inline constexpr std::size_t ray_count = 12;
using Rays = std::array<float, ray_count>;

// How far a ray is turned to the left. The first is at the screen's left edge.
float ray_angle(std::size_t ray);

class Scenery {
 public:
  explicit Scenery(const Level& level);

  const Bounds& bounds() const { return bounds_; }

  const DoorSet& furniture() const { return furniture_; }  // the doors that are really furniture

  // The way into the nearest hideout of a kind, or of any kind if that is empty. It may be null.
  const glm::vec3* nearest_hideout(glm::vec3 from, std::string_view kind = {}) const;
  // The middle of the nearest of these pieces of furniture, or null.
  const glm::vec3* nearest_furniture(glm::vec3 from, const DoorSet& pieces) const;

  // How far each ray goes before it meets a block, up to `range`. The rays are horizontal, and
  // `height` above the pose.
  Rays cast(const Pose& pose, float height, float range, const DoorSet& open) const;

 private:
  struct Obstacle {
    glm::vec2 centre;
    glm::vec2 front;
    glm::vec2 half_size;
    float bottom;
    float top;
    bool ramp;
    std::optional<std::size_t> door;
  };

  struct Piece {
    glm::vec3 middle;
    std::size_t door;
  };

  Bounds bounds_;
  std::vector<Hideout> hideouts_;
  std::vector<Piece> pieces_;
  DoorSet furniture_;
  std::vector<Obstacle> obstacles_;
  BoxIndex index_;
  Rays cosines_{};
  Rays sines_{};
};

// The height for rays that pass over whatever this body can step onto.
inline float knee_height(const Physique& physique) { return physique.step_height + 0.01F; }

}  // namespace nightshift::gym
