// Funhouse's lighting: each player's lamp, the camera flash, and a viewing light for spectators.
#pragma once

#include <map>

#include "client/modes/funhouse/scene/maze_scene.hpp"
#include "client/scene/flash_limiter.hpp"
#include "client/scene/frame.hpp"

namespace nightshift::scene {

// The flash of a camera at `lens`, at full strength.
MazeLight flash_from(const Briefing& briefing, glm::vec3 lens, float yaw, float pitch);

class MazeLights {
 public:
  // Adds the lights to a maze whose rings have been set.
  void shine(const Frame& frame, const Camera& camera, FlashLimiter& limiter, MazeScene& maze);

 private:
  struct Bulb {
    Flasher flasher;
    float wanted = 0;
    float alarm = 0;  // 1 when it has turned red
  };

  void follow_lamps(const Frame& frame, const FlashLimiter& limiter);
  void burn_bulbs(const Frame& frame, FlashLimiter& limiter, MazeScene& maze);
  void fire_flashes(const Frame& frame, FlashLimiter& limiter, MazeScene& maze);

  std::map<std::size_t, Bulb> bulbs_;  // by cell; removed once cooled
  std::map<EntityId, Flasher> flashes_;
  Flasher death_;
};

}  // namespace nightshift::scene
