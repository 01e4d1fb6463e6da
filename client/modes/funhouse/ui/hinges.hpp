// Captions for a door that is being eased open outside the picture.
#pragma once

#include <map>

#include "client/scene/scene.hpp"

namespace nightshift::ui {

class HingeCaptions {
 public:
  // Once a frame.
  std::vector<scene::Cue> notice(const scene::Scene& scene);

 private:
  std::map<EntityId, float> swings_;  // of the doors that were being eased on the last frame
};

}  // namespace nightshift::ui
