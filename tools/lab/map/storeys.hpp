// Finds the storeys of a level that has rooms, for the spectators' maps and the report's maps.
#pragma once

#include <algorithm>
#include <vector>

#include "shared/world/level.hpp"

namespace nightshift::lab {

// The heights of at most `most` storeys, lowest first. A room that is only a few steps above
// another is on the same storey.
inline std::vector<float> storeys_of(const std::vector<Room>& rooms, std::size_t most) {
  constexpr float least_gap = 2;
  std::vector<float> heights(rooms.size());
  std::ranges::transform(rooms, heights.begin(), [](const Room& room) { return room.low.y; });
  std::ranges::sort(heights);
  std::vector<float> storeys;
  for (const float height : heights) {
    if (storeys.size() < most && (storeys.empty() || height >= storeys.back() + least_gap))
      storeys.push_back(height);
  }
  return storeys;
}

}  // namespace nightshift::lab
