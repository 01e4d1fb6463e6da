#include "server/sim/growl.hpp"

namespace nightshift::sim {

Seats growl(const GrowlTuning& tuning, BySeat<Warning>& warnings, const Players& players,
            const Grinny& grinny, const EventSink& events) {
  Seats fair_game;
  std::uint32_t meant_for = 0;
  for (std::size_t seat = 0; seat < max_players; ++seat) {
    const Player& player = players[seat];
    Warning& warning = warnings[seat];
    if (player.fate != Fate::alive) {
      warning = {};
      continue;
    }
    const bool near = grinny.state == GrinnyState::stalking &&
                      glm::distance(grinny.body.position, player.body.position) <= tuning.range;
    // Once Grinny has drawn off, the next approach has its own growl. A growl is first given time
    // to be heard, so that hovering at the edge of the range does not repeat it on every tick.
    if (!near && events.now >= warning.lapses - tuning.gap + tuning.lead) warning = {};
    if (near && events.now >= warning.lapses) {
      // A growl that follows straight on from the last gives no new respite.
      if (events.now > warning.lapses) warning.began = events.now;
      warning.lapses = events.now + tuning.gap;
      meant_for |= hearers::player(player_entity(all_seats[seat]));
    }
    fair_game[seat] = events.now < warning.lapses && events.now >= warning.began + tuning.lead;
  }
  if (meant_for != 0)
    events.report(event_kind::growl, grinny_entity, grinny.body.position, meant_for);
  return fair_game;
}

}  // namespace nightshift::sim
