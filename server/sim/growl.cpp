#include "server/sim/growl.hpp"

namespace nightshift::sim {

Seats growl(const GrowlTuning& tuning, BySeat<Warning>& warnings, const Players& players,
            const Grinny& grinny, const EventSink& events) {
  Seats fair_game;
  bool growls = false;
  for (std::size_t seat = 0; seat < max_players; ++seat) {
    const Player& player = players[seat];
    Warning& warning = warnings[seat];
    if (player.fate != Fate::alive) {
      warning = {};
      continue;
    }
    const bool near = grinny.state == GrinnyState::stalking &&
                      glm::distance(grinny.body.position, player.body.position) <= tuning.range;
    if (near && events.now >= warning.lapses) {
      // A growl that follows straight on from the last gives no new respite.
      if (events.now > warning.lapses) warning.began = events.now;
      warning.lapses = events.now + tuning.gap;
      growls = true;
    }
    fair_game[seat] = events.now < warning.lapses && events.now >= warning.began + tuning.lead;
  }
  if (growls) events.report(event_kind::growl, grinny_entity, grinny.body.position);
  return fair_game;
}

}  // namespace nightshift::sim
