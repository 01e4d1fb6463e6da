// Which door a bot takes next.
#pragma once

#include "server/modes/funhouse/bot/perception.hpp"

namespace nightshift::funhouse::duel {

using hex_grid::centre_of;
using hex_grid::sill_of;

// Whether the bot is in a ring that is about to close.
bool is_pressed(const View& view);
// Whether it is too late to leave that ring quietly.
bool is_late(const View& view);

// These return a side of the bot's cell. pointed_side() is the side that the bot's objective points
// to.
std::optional<hex_grid::Side> pointed_side(const Perception& perception, const View& view);
std::optional<hex_grid::Side> side_away_from(const Perception& perception, glm::vec3 danger);

// Prefers cells that the bot has not visited or that are near the middle. For a while after a
// sound, the bot moves towards the sound if it has a bulb, and away if not.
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
