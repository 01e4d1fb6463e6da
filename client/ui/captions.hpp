// Captions: each sound that matters in words, with where it comes from.
#pragma once

#include <span>
#include <string>
#include <vector>

#include "client/scene/scene.hpp"

namespace nightshift::ui {

class Captions {
 public:
  // Once a frame. Captions age by game time, so that they wait in a pause.
  // `unheard` has cues that are to be captioned although the scene does not sound them.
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
