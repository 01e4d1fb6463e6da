// Stages a game in the hall of mirrors: its doors, its light, and the print that ends a round.
#pragma once

#include "client/modes/funhouse/scene/hall_lights.hpp"
#include "client/modes/funhouse/scene/hall_things.hpp"

namespace nightshift::staging {

class HallBuilder {
 public:
  // Gives the scene its hall. For a print, it replaces the camera and the figures too.
  void dress(const Frame& frame, const BodyAnimator& cast, Scene& scene);

  void light(const Frame& frame, FlashLimiter& limiter, Scene& scene);

 private:
  HallLights lights_;
  HallHands hands_;
  float developed_ = 0;
};

}  // namespace nightshift::staging
