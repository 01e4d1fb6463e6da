// Captions: each sound that matters in words, with where it comes from.
#pragma once

#include <map>
#include <string>
#include <vector>

#include "client/scene/scene.hpp"

namespace nightshift::ui {

class Captions {
 public:
  // Once a frame. Captions age by game time, so that they wait in a pause.
  void hear(const Scene& scene);

  // Oldest first. A direction follows the camera as it turns.
  std::vector<std::string> lines() const;

 private:
  struct Heard {
    Cue cue;
    double seconds = 0;
  };

  void note(const Cue& cue, double seconds);
  void note_hinges(const Scene& scene);

  std::vector<Heard> heard_;
  Camera listener_;
  std::map<EntityId, float> swings_;  // of the doors that were being eased on the last frame
};

}  // namespace nightshift::ui
