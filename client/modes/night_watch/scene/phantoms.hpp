// Hallucinations at low sanity: a figure that fades when looked at, and sounds with no source.
#pragma once

#include <map>

#include "client/scene/frame.hpp"
#include "shared/modes/night_watch/kinds.hpp"

namespace nightshift::scene {

class Phantoms {
 public:
  // Adds to the scene's figures and cues. It needs the scene's camera.
  void haunt(const Frame& frame, Scene& scene);

 private:
  struct Haunting {
    Ticks since{0};
    float scrutiny = 0;  // from 0 to 1; the figure disappears at 1
  };

  std::map<EntityId, Haunting> hauntings_;
};

}  // namespace nightshift::scene
