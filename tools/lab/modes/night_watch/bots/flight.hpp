// How a careful watchman gets away from Grinny.
#pragma once

#include "tools/lab/modes/night_watch/bots/perception.hpp"
#include "tools/lab/modes/night_watch/bots/walk.hpp"

namespace nightshift::lab::patrol {

class Flight {
 public:
  // Runs for open ground, and backs away with the beam on Grinny whenever Grinny gets close. If
  // Grinny bars the way, the bot edges round it.
  Wish flee(const Glance& glance, const Danger& danger, Walk& walk);

 private:
  void choose_refuge(const Glance& glance, const Fix& here, const Fix& grinny);

  Waypoint refuge_{};
  bool cornered_ = false;
  bool backing_ = false;
  Ticks next_thought_{0};
};

// By how many metres a bot would beat Grinny to a place, and so to every place on the way there.
float lead_to(const Glance& glance, const Fix& here, const Fix& grinny, Waypoint goal);

}  // namespace nightshift::lab::patrol
