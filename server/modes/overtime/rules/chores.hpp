// Grinny's answers to the players' tricks: it searches a hideout, pulls down furniture, or batters
// a latched door. Each takes time, and starts with a sound.
#pragma once

#include "server/modes/overtime/rules/context.hpp"

namespace nightshift::overtime {

// Starts the chore that Grinny asks for or runs into, or goes on with the one that it is doing.
void do_chore(const Context& context);

// The pose of a chore, which is also Grinny's state in its senses.
std::string_view name_of(ChoreKind kind);
EntityId target_of(const Chore& chore);

}  // namespace nightshift::overtime
