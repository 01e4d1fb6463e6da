// Seeded random numbers that are the same with every compiler and standard library.
#pragma once

#include <cstdint>

#include "shared/world/ticks.hpp"

namespace nightshift::inline world {

// SplitMix64. Its whole state is one number, so it can be copied and hashed with a game.
struct Random {
  std::uint64_t state = 0;

  constexpr std::uint64_t next() {
    std::uint64_t bits = state += 0x9e3779b97f4a7c15U;
    bits = (bits ^ (bits >> 30U)) * 0xbf58476d1ce4e5b9U;
    bits = (bits ^ (bits >> 27U)) * 0x94d049bb133111ebU;
    return bits ^ (bits >> 31U);
  }

  // From 0 to `count` - 1.
  constexpr std::uint64_t below(std::uint64_t count) { return next() % count; }

  // At least 0 and less than 1.
  constexpr float unit() { return static_cast<float>(next() >> 40U) * 0x1p-24F; }

  constexpr float between(float low, float high) { return low + (high - low) * unit(); }

  // From `low` to `high`, inclusive.
  constexpr Ticks between(Ticks low, Ticks high) {
    return low + Ticks(below(static_cast<std::uint64_t>((high - low).count()) + 1));
  }
};

// One of many independent streams from a seed, so that draws from one stream never affect another.
constexpr Random random_stream(std::uint64_t seed, std::uint64_t stream) {
  return Random{Random{seed}.next() ^ Random{~stream}.next()};
}

}  // namespace nightshift::inline world
