// Performs sounds' recipes, and brings each take to its level.
#pragma once

#include <cstdint>
#include <map>
#include <vector>

#include "client/scene/sounds.hpp"

namespace nightshift::audio {

// One variant of a sound, at `sample_rate`. The sides of a stereo sound alternate.
using Clip = std::vector<std::int16_t>;

struct Bank {
  std::map<SoundId, std::vector<Clip>> clips;  // the variants of each sound

  bool operator==(const Bank&) const = default;
};

// Slow, and the same each time. It is safe on any thread.
Bank synthesise_bank(std::span<const Sound> sounds);

}  // namespace nightshift::audio
