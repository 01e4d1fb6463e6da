// A whole game as the bytes of a replay.
#pragma once

#include "server/session/game.hpp"

namespace nightshift {

// The player walks north into a shelf and waits there. Grinny wakes on tick 900, and catches them.
inline std::string record_a_loss() {
  std::string bytes;
  const sim::Seat seat{0};
  session::Game game(session::load_setup("classic", {}), 5, {&seat, 1},
                     [&](const session::ReplayPiece& piece) { bytes += piece(); });
  game.apply(sim::command::Steer{seat, {.forward = 1}});
  for (sim::Events events; !has_ended(game.state().phase);) game.advance(events);
  game.stop_recording();
  return bytes;
}

}  // namespace nightshift
