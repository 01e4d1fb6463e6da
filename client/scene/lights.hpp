// The failing lamps overhead, and the players' flashlights.
#pragma once

#include <map>

#include "client/scene/body_animator.hpp"
#include "client/scene/flash_limiter.hpp"
#include "client/scene/mode_scene.hpp"

namespace nightshift::scene {

class Lights {
 public:
  // Sets the scene's beams.
  void shine_beams(const Frame& frame, const BodyAnimator& bodies, const ModeScene& mode,
                   FlashLimiter& limiter, Scene& scene);

  // Sets the scene's lamps, and adds the sound of their failing.
  void flicker_lamps(const Frame& frame, FlashLimiter& limiter, Scene& scene);

 private:
  struct Fixture {
    Flasher flasher;
    bool out = false;
  };

  std::map<EntityId, Flasher> beams_;
  std::vector<Fixture> fixtures_;
  float quiet_for_ = 0;  // real seconds since a lamp was last heard
};

}  // namespace nightshift::scene
