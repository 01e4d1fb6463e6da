// Restores a game from a save, in a building that may have been edited since.
#pragma once

#include "server/modes/night_watch/rules/context.hpp"

namespace nightshift::night_watch {

// The save's choices apply, except for the two that the server grants. Throws BadSave, and in that
// case changes nothing.
void restore_game(const Context& context, const sim::command::Begin& begin);

}  // namespace nightshift::night_watch
