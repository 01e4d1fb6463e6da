// The input to a sound's recipe.
#pragma once

#include <cstddef>

#include "client/audio/synth/signal.hpp"
#include "client/scene/sounds.hpp"

namespace nightshift::audio {

// One run of a recipe. A stereo sound's two channels are made in separate runs, so its recipe must
// return the same length each time.
struct Take {
  Random random;
  std::size_t number = 0;  // which of the sound's variants this is
};

}  // namespace nightshift::audio
