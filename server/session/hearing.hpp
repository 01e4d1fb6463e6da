// Who hears whom in a session.
#pragma once

#include "server/session/session_view.hpp"

namespace nightshift::session {

// Whether the game is being played, as opposed to gathered for or over.
inline bool is_in_play(const SessionView& session) { return !session.gathering && !session.over; }

// One who has escaped counts as dead, since what an onlooker knows must not reach the living.
inline bool is_dead(const SessionView& session, sim::Seat seat) {
  return is_in_play(session) &&
         session.game.state().players[sim::index_of(seat)].fate != sim::Fate::alive;
}

// Whether one player's words may reach another at all: the living never hear the dead.
inline bool may_address(const SessionView& session, sim::Seat speaker, sim::Seat listener) {
  return !is_dead(session, speaker) || is_dead(session, listener);
}

}  // namespace nightshift::session
