// Performs every recipe in the catalogue, and brings each take to its level.
#pragma once

#include <cstdint>
#include <vector>

#include "client/audio/catalogue.hpp"

namespace nightshift::audio {

// One variant of a sound, at `sample_rate`. The sides of a stereo sound alternate.
using Clip = std::vector<std::int16_t>;

struct Bank {
  std::vector<std::vector<Clip>> clips;  // the variants of each sound, in the catalogue's order

  bool operator==(const Bank&) const = default;
};

// Slow, and the same each time. It is safe on any thread. Sounds outside `part` have no variants.
Bank synthesise_bank(std::span<const Entry> part = catalogue());

}  // namespace nightshift::audio
