// A fingerprint of a game's state, which is the same with every compiler and on every machine.
#pragma once

#include <span>

#include "server/sim/state.hpp"

namespace nightshift::sim {

std::uint64_t state_hash(const State& state);

// Combines several hashes, in order. A single hash is returned unchanged.
std::uint64_t combined_hash(std::span<const std::uint64_t> hashes);

}  // namespace nightshift::sim
