// A whole game as the bytes of a replay.
#pragma once

#include "server/session/game.hpp"

namespace nightshift {

// The player walks north into a shelf and waits there. Grinny wakes on tick 900, and catches them.
inline std::string record_a_loss() {
  std::string bytes;
  const Seat seat{0};
  Game game(load_setup("classic", {}), 5, {&seat, 1},
            [&](const ReplayPiece& piece) { bytes += piece(); });
  game.apply(command::Steer{seat, {.forward = 1}});
  for (Events events; !has_ended(game.state().phase);) game.advance(events);
  game.stop_recording();
  return bytes;
}

}  // namespace nightshift
