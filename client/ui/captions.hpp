// Captions that name each important sound and say where it comes from.
#pragma once

#include <span>
#include <string>
#include <vector>

#include "client/scene/scene.hpp"

namespace nightshift::ui {

class Captions {
 public:
  // Call once a frame. Captions age by game time, so that they stay during a pause. `unheard` has
  // cues to caption that the scene does not play.
  void hear(const scene::Scene& scene, std::span<const scene::Cue> unheard = {});

  // Oldest first. A direction follows the camera as it turns.
  std::vector<std::string> lines() const;

 private:
  struct Heard {
    scene::Cue cue;
    double seconds = 0;
  };

  void note(const scene::Cue& cue, double seconds);

  std::vector<Heard> heard_;
  scene::Camera listener_;
};

}  // namespace nightshift::ui
