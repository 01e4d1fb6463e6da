// What Overtime finds in a level, and what the seed makes of it.
#pragma once

#include "server/modes/overtime/rules/state.hpp"
#include "server/sim/rules.hpp"
#include "shared/world/furnishings.hpp"

namespace nightshift::overtime {

// A door, or a piece of furniture that counts as one.
struct Gate {
  std::size_t number = 0;  // as a door
  Block block;
  float reach = 0;  // from its middle to its farthest corner

  // Whether a body is this near to its footprint, on the same floor.
  bool is_within(float distance, glm::vec3 feet) const {
    return flat_distance(block.at, feet) <= reach + distance && std::abs(block.at.y - feet.y) < 1 &&
           distance_to_block(block, feet) <= distance;
  }
};

// A gap in the wall between two rooms.
struct Link {
  std::array<std::size_t, 2> rooms{};
  std::optional<std::size_t> door;  // if the seed may lock it
};

struct Site {
  std::vector<Hideout> hideouts;
  std::vector<Gate> doors;
  std::vector<Gate> furniture;
  DoorSet furniture_doors;
  std::vector<Link> links;
};

// Makes each piece of furniture a door.
void adapt_level(Level& level);

Site survey_site(const Level& level, const sim::Tuning& tuning);

inline const Site& site_of(const sim::Rules& rules) {
  return std::any_cast<const Site&>(rules.places.mode_places);
}

// Draws the locked doors, the fallen furniture and the lamps of a new game.
void vary_site(const sim::Rules& rules, sim::State& state);

// Standing furniture and locked doors.
DoorSet barred_doors(const sim::Rules& rules, const sim::State& state);

}  // namespace nightshift::overtime
