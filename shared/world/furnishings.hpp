// The parts of a level that a player can hide in, and those that can be pulled down. They follow
// from the kinds of its blocks and zones, so a client's copy of the level gives the same answers.
#pragma once

#include <string_view>
#include <vector>

#include "shared/world/solids.hpp"

namespace nightshift::inline world {

namespace hideout_kind {
inline constexpr std::string_view locker = "locker";      // a block of `lockers`
inline constexpr std::string_view table = "table";        // a `party_table` or a `workbench`
inline constexpr std::string_view ball_pit = "ball_pit";  // a zone
}  // namespace hideout_kind

struct Hideout {
  std::string_view kind;
  glm::vec3 middle{0};  // on the floor
  glm::vec3 front{0};   // where a body stands to climb in; a ball pit's is its middle
  float yaw = 0;        // the way that one who hides looks out
};

// Blocks first, and then zones. A block with no room to stand in front of it, or behind a table, is
// left out.
std::vector<Hideout> hideouts_in(const Level& level, const Solids& solids);

// Whether a block is furniture that can be pulled down. A mode in which that happens makes each
// piece a door, which is open once the piece has fallen.
inline bool can_fall(const Block& block) { return block.kind == "shelf" || block.kind == "arcade"; }

// The distance on the floor plan from a point to a block's footprint; 0 inside it.
float distance_to_block(const Block& block, glm::vec3 point);

}  // namespace nightshift::inline world
