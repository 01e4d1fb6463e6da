// How worn the tape looks: the threat, tears, static and fades.
#pragma once

#include "client/stage/flash_limiter.hpp"
#include "client/stage/frame.hpp"

namespace nightshift::staging {

class Tape {
 public:
  TapeWear behind_title(FlashLimiter& limiter);

  // Sets the scene's wear from its mood, and adds the sound of each tear. `hide_cut` asks for a
  // full glitch on this very frame.
  void play(const Frame& frame, bool hide_cut, FlashLimiter& limiter, Scene& scene);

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
  Flasher glitch_;
  Flasher snow_;
  Flasher brightness_;
};

}  // namespace nightshift::staging
