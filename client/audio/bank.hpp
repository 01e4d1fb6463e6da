// The sound bank: runs each sound's recipe, and scales each variant to the sound's level.
#pragma once

#include <cstdint>
#include <map>
#include <vector>

#include "client/scene/sounds.hpp"

namespace nightshift::audio {

// One variant of a sound, at `sample_rate`. A stereo sound's channels are interleaved.
using Clip = std::vector<std::int16_t>;

struct Bank {
  std::map<SoundId, std::vector<Clip>> clips;  // the variants of each sound

  bool operator==(const Bank&) const = default;
};

// Slow, deterministic and safe to call on any thread.
Bank synthesise_bank(std::span<const Sound> sounds);

}  // namespace nightshift::audio
