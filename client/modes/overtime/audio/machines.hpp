// Overtime's sounds for the active tape player: its call, and the whine of its rewinding.
#pragma once

#include "client/audio/orders.hpp"
#include "client/scene/scene.hpp"

namespace nightshift::audio {

// The sounds with the weightiest captions are those that warn of Grinny.
inline bool is_warning(const scene::Cue& cue) { return cue.kind->caption.weight >= 4; }

class Machines {
 public:
  void listen(float dt, const scene::Scene& scene, Orders& orders);

 private:
  float spin_ = 0;    // of the reels, from 0 to 1
  float warned_ = 0;  // seconds left of ducking under a warning
  float hush_ = 0;    // how far the machine's sound is ducked
};

}  // namespace nightshift::audio
