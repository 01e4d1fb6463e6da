// What an observer can measure of a level: its extent, and a fan of rays across the screen.
#pragma once

#include <array>

#include "shared/world/body.hpp"
#include "shared/world/box_index.hpp"
#include "shared/world/level.hpp"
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

  Bounds bounds_;
  std::vector<Obstacle> obstacles_;
  BoxIndex index_;
  Rays cosines_{};
  Rays sines_{};
};

// The height for rays that pass over whatever this body can step onto.
inline float knee_height(const Physique& physique) { return physique.step_height + 0.01F; }

}  // namespace nightshift::gym
