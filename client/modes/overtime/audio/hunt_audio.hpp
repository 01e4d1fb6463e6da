// Overtime's continuous sounds: the tape players, and what a player hears while hidden.
#pragma once

#include "client/audio/mode_audio.hpp"
#include "client/modes/overtime/audio/machines.hpp"

namespace nightshift::audio {

class HuntAudio final : public ModeAudio {
 public:
  void listen(float dt, const scene::Scene& scene, Orders& orders) override;
  float muffling() const override { return enclosed_; }
  void arrange(const scene::Scene& scene, Score::Layers& wanted) const override;
  bool hushes_music(const scene::Cue& cue) const override { return is_warning(cue); }

 private:
  Machines machines_;
  float enclosed_ = 0;  // 1 inside a hideout
  float strain_ = 0;    // the share of the breath that is used up
  float holding_ = 0;   // seconds for which the breath still counts as held
  float pulse_ = 0;     // the heart beats at 1
};

}  // namespace nightshift::audio
