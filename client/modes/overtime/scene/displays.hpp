// What the tape players show: the way to a tape, a call for the one in hand, or its counter.
#pragma once

#include <map>

#include "client/scene/flash_limiter.hpp"
#include "client/scene/frame.hpp"

namespace nightshift::staging {

class Displays {
 public:
  // Sets the scene's displays.
  void show(const Frame& frame, FlashLimiter& limiter, Scene& scene);

 private:
  std::map<EntityId, Flasher> glows_;
};

}  // namespace nightshift::staging
