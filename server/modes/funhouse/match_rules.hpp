// How a session sets up a game of Funhouse: the opponent, the seats and the house bot.
#pragma once

#include "server/modes/mode.hpp"

namespace nightshift::funhouse {

extern const modes::MatchRules match_rules;

}  // namespace nightshift::funhouse
