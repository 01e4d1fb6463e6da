// Foot placement for a moving body. The feet never slide: one is planted while the other swings.
#pragma once

#include <functional>
#include <optional>

#include "client/figure/skeleton.hpp"

namespace nightshift::figure {

// Returns the height of the floor at a point, which must be at about the level of a body's feet.
using FloorHeight = std::function<float(glm::vec3)>;

// A way of walking, in metres.
struct Stride {
  glm::vec3 stance{0};  // where the right foot rests, in the figure's own space
  Pair<float> lead{};   // how far ahead of `stance` each foot lands at full speed
  float trail = 0;      // the farthest that a planted foot is left behind
  Pair<float> lift{};
  float full_speed = 0;     // m/s
  float slowest_swing = 0;  // seconds
};

Stride mix(const Stride& from, const Stride& to, float share);

struct Footing {
  glm::vec3 at{0};  // the sole, in the world
  float yaw = 0;
  float clearance = 0;  // how far it is lifted; 0 when planted
};

class Gait {
 public:
  Gait(const Stride& stride, glm::vec3 position, float yaw, const FloorHeight& floor);

  // `dt` must be small and above 0. Returns where a foot came down, if one did.
  std::optional<glm::vec3> advance(float dt, glm::vec3 position, float yaw,
                                   const FloorHeight& floor);

  void change_to(const Stride& stride) { stride_ = stride; }

  const Pair<Footing>& feet() const { return feet_; }

  float speed() const;

  // About 1 with the right foot a whole step ahead, and -1 with the left.
  float scissor() const;

 private:
  struct Swing {
    std::size_t side = 0;
    glm::vec3 from{0};  // relative to the foot's place of rest
    float from_height = 0;
    float progress = 0;
  };

  glm::vec3 rest(std::size_t side) const;
  float stray(std::size_t side) const;

  Stride stride_;
  glm::vec3 position_;
  float yaw_;
  glm::vec3 velocity_{0};  // horizontal, and smoothed
  Pair<Footing> feet_;
  std::optional<Swing> swing_;
  std::size_t next_side_ = 1;
};

}  // namespace nightshift::figure
