// What a recipe is given to make one performance of a sound.
#pragma once

#include <cstddef>

#include "client/audio/synth/signal.hpp"
#include "client/scene/sounds.hpp"

namespace nightshift::audio {

// One performance of a recipe. The two sides of a stereo sound are performed separately, so a
// recipe for one must make the same length each time.
struct Take {
  Random random;
  std::size_t number = 0;  // which of the sound's variants this is
};

}  // namespace nightshift::audio
