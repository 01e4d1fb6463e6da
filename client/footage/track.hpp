// Finds where a moment lies in a track of keys.
#pragma once

#include <algorithm>
#include <vector>

#include "shared/footage/piece.hpp"

namespace nightshift::footage {

template <typename SomeKey>
struct Between {
  const SomeKey& from;
  const SomeKey& to;  // the same as `from` before a cut, and at either end of the track
  float share = 0;    // of the way from one to the other
};

// The track must not be empty.
template <typename SomeKey>
Between<SomeKey> between_keys(const std::vector<SomeKey>& track, float time) {
  const auto next = std::ranges::upper_bound(track, time, {}, &SomeKey::at);
  if (next == track.begin()) return {*next, *next};
  const SomeKey& from = *(next - 1);
  if (next == track.end() || next->cut) return {from, from};
  return {from, *next, (time - from.at) / (next->at - from.at)};
}

}  // namespace nightshift::footage
