// Which door a bot takes next.
#pragma once

#include "server/modes/funhouse/bot/perception.hpp"

namespace nightshift::funhouse::duel {

using hex_grid::centre_of;
using hex_grid::sill_of;

// The ring is about to close on it.
bool is_pressed(const View& view);

// These give a side of the cell that it is in. The first is the one that its objective points to.
std::optional<hex_grid::Side> pointed_side(const Perception& perception, const View& view);
std::optional<hex_grid::Side> side_away_from(const Perception& perception, glm::vec3 danger);

// It likes cells that are new to it or near the middle. For a while, a sound draws it on if it has
// a bulb, and drives it off if not.
class Wanderer {
 public:
  void note(const Heard& heard);
  std::optional<hex_grid::Side> choose(const Perception& perception, const View& view, bool armed,
                                       Random& random) const;

 private:
  glm::vec2 lead_{0};  // the way that the last sound came from
  Ticks lead_fades_{0};
};

}  // namespace nightshift::funhouse::duel
