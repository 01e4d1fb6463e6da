// The monitor on each tape player, which shows a tape while it is rewound.
#pragma once

#include "client/scene/body_animator.hpp"
#include "client/scene/flash_limiter.hpp"

namespace nightshift::scene {

class Monitors {
 public:
  // Adds every cabinet to the scene's props, and sets the scene's monitor if a tape is loaded.
  static void dress(const Frame& frame, const BodyAnimator& bodies, Scene& scene);

  // Sets that monitor's glow.
  void light(const Frame& frame, FlashLimiter& limiter, Scene& scene);

 private:
  Flasher glow_;
};

}  // namespace nightshift::scene
