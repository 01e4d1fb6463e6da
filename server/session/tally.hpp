// Who did what in a game, for the time cards of its ending. It is counted from the events, outside
// the rules, so it is no part of the state or its hash.
#pragma once

#include <optional>
#include <span>
#include <vector>

#include "server/modes/mode.hpp"

namespace nightshift::session {

class Tally {
 public:
  explicit Tally(std::span<const modes::Tallied> tallies = {}) : tallies_(tallies) {}

  // A player's card outlasts the player, until someone else plays in that seat.
  void clock_in(sim::Seat seat, std::string name);
  void clock_out(sim::Seat seat, Ticks now);
  void count(std::span<const Event> events);

  // Adds nothing to a game that had only one player.
  void add_cards(View& view) const;

 private:
  struct Count {
    std::int32_t times = 0;
    Ticks last{0};
  };
  struct Card {
    std::string name;
    std::vector<Count> counts;  // one for each of the tallies
    const modes::Tallied* fate = nullptr;
    Ticks fate_at{0};
  };

  std::span<const modes::Tallied> tallies_;
  sim::BySeat<std::optional<Card>> cards_;
};

}  // namespace nightshift::session
