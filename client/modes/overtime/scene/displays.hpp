// The tape players' displays: the way to a tape, a prompt to load the carried tape, or the rewind
// counter.
#pragma once

#include <map>
#include "client/scene/mode_scene.hpp"

namespace nightshift::scene {

class Displays final : public ModeScene {
 public:
  // Sets the scene's displays.
  void light(const Frame& frame, FlashLimiter& limiter, Scene& scene) override;

 private:
  std::map<EntityId, Flasher> glows_;
};

}  // namespace nightshift::scene
