// Controls the music: which layers play, how loud, and how fast the heart beats.
#pragma once

#include "client/audio/orders.hpp"
#include "client/scene/scene.hpp"

namespace nightshift::audio {

class ModeAudio;

class Score {
 public:
  // Do not call during a pause, so that the music keeps its place.
  void conduct(float dt, const scene::Scene& scene, const ModeAudio& mode, Orders& orders);

  // The gain of each layer, from 0 to 1.
  struct Layers {
    float drone = 0;
    float dread = 0;
    float chase = 0;
    float heart = 0;
    float box = 0;
    float far_box = 0;
    float dawn = 0;
    // These three have a sound only if the mode gives them one.
    float tune = 0;
    float siren = 0;
    float ringing = 0;
  };

 private:
  void beat_heart(float dt, float threat, Orders& orders);

  Layers layers_;
  float heart_phase_ = 0;   // in beats
  float hush_seconds_ = 0;  // how much longer the music ducks under a whisper
  float hush_ = 0;
};

}  // namespace nightshift::audio
