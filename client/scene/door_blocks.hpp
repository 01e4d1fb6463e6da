// Finds a door's block from the door's number.
#pragma once

#include "shared/world/furnishings.hpp"

namespace nightshift::scene {

// Indices of the level's blocks, by door number. Furniture that can fall counts as a door.
inline std::vector<std::size_t> door_blocks(const Level& level) {
  std::vector<std::size_t> blocks;
  for (std::size_t block = 0; block < level.blocks.size(); ++block) {
    if (level.blocks[block].door) blocks.push_back(block);
  }
  return blocks;
}

// The doors that are really furniture.
inline DoorSet furniture_in(const Level& level) {
  const std::vector<std::size_t> blocks = door_blocks(level);
  DoorSet furniture;
  for (std::size_t door = 0; door < std::min(blocks.size(), max_doors); ++door)
    furniture[door] = can_fall(level.blocks[blocks[door]]);
  return furniture;
}

}  // namespace nightshift::scene
