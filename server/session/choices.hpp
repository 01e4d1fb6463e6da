// A game's choices, as the protocol and replays carry them.
#pragma once

#include "proto/world.pb.h"
#include "server/sim/command.hpp"

namespace nightshift::session {

inline void to_proto(const sim::Choices& choices, pb::Choices& out) {
  out.set_night(choices.night);
  out.set_campaign(choices.campaign);
  out.set_safe_room(choices.safe_room);
  out.set_opponent(choices.opponent);
  out.set_cells(choices.cells);
  out.set_shift(choices.shift);
  out.set_site(choices.site);
  out.set_difficulty(choices.difficulty);
  out.set_lesson(choices.lesson);
}

}  // namespace nightshift::session
