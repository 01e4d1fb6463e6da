// Which footage plays, and who is in it: the opening, a clue, or an ending.
#pragma once

#include "server/modes/night_watch/rules/context.hpp"

namespace nightshift::night_watch {

void start_opening(const Context& context);

// The clue's footage, if it has any, plays until the screen changes.
void screen_clue(const Context& context, std::size_t clue);

void show_footage(const ConstContext& context, View& view);

}  // namespace nightshift::night_watch
