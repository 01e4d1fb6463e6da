// How a session sets up a game of Funhouse: the opponent and the seats.
#pragma once

#include "server/modes/mode.hpp"

namespace nightshift::funhouse {

extern const modes::MatchRules match_rules;

}  // namespace nightshift::funhouse
