// Overtime's sounds for the active tape player: its call, and the whine of its rewinding.
#pragma once

#include "client/audio/mode_audio.hpp"
#include "client/scene/scene.hpp"

namespace nightshift::audio {

class Machines final : public ModeAudio {
 public:
  void listen(float dt, const scene::Scene& scene, Orders& orders) override;

 private:
  float spin_ = 0;     // of the reels, from 0 to 1
  float growled_ = 0;  // seconds left of ducking under a growl
  float hush_ = 0;     // how far the machine's sound is ducked
};

}  // namespace nightshift::audio
