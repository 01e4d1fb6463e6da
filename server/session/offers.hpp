// The interactions that a session offers a player, as opposed to those that the rules offer.
#pragma once

#include "server/session/session_view.hpp"

namespace nightshift::session {

// Between games, these replace the offers that `view` has from the rules.
void add_offers(const SessionView& session, const Member& player, View& view);

}  // namespace nightshift::session
