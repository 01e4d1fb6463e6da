// A game's choices, and the start of each of its rounds.
#pragma once

#include "server/modes/funhouse/rules/context.hpp"

namespace nightshift::funhouse {

bool is_house_bot(std::string_view opponent);

// Sets up the default game, not yet begun: against the hunter, in a maze of the usual size.
void prepare_match(sim::State& state);

// Applies the choices. An unrecognised choice leaves that setting unchanged.
void choose(const Context& context, const sim::Choices& choices);

// Starts a round once everyone is there, and again after each verdict. A duel ends if a player
// leaves.
void keep_match(const Context& context);

// Notes the cell that each body is in.
void locate_bodies(const Context& context);

}  // namespace nightshift::funhouse
