// Computes the VHS wear on the picture: the threat, tears, static and fades.
#pragma once

#include "client/scene/flash_limiter.hpp"
#include "client/scene/frame.hpp"

namespace nightshift::scene {

// A discontinuity in the picture that a VHS effect must hide, from the smallest to the largest.
enum class Splice : std::uint8_t {
  none,
  jump,     // Grinny has moved in plain sight
  channel,  // to, from or between security cameras; to or from a print
  scene,    // the player is somewhere else, as after a hand-over
};

class Tape {
 public:
  TapeWear behind_title(FlashLimiter& limiter);

  // Sets the scene's wear from its mood, and adds the sound of each tear.
  void play(const Frame& frame, Splice splice, FlashLimiter& limiter, Scene& scene);

 private:
  // A glitch that holds for a moment and dies away, in real time.
  struct Tear {
    float strength = 0;
    float age = 0;
    Claim claim = Claim::scenery;
  };

  void start_tears(const Frame& frame, bool hide_cut, Scene& scene);
  TapeWear limited(TapeWear wear, Claim claim, FlashLimiter& limiter);

  TapeWear settled_;  // all but the glitch, eased towards what the mood asks for
  Tear tear_;
  float recovering_for_ = 0;  // real seconds left of the picture's slow return
  Flasher glitch_;
  Flasher snow_;
  Flasher brightness_;
};

}  // namespace nightshift::scene
