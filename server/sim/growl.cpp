#include "server/sim/growl.hpp"

namespace nightshift {

Seats growl(const GrowlTuning& tuning, BySeat<Warning>& warnings, const Players& players,
            const Grinny& grinny, const Happenings& tick) {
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
    if (near && tick.now >= warning.lapses) {
      // A growl that follows straight on from the last gives no new respite.
      if (tick.now > warning.lapses) warning.began = tick.now;
      warning.lapses = tick.now + tuning.gap;
      growls = true;
    }
    fair_game[seat] = tick.now < warning.lapses && tick.now >= warning.began + tuning.lead;
  }
  if (growls) tick.report(event_kind::growl, grinny_entity, grinny.body.position);
  return fair_game;
}

}  // namespace nightshift
