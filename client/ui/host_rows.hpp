// The rows that say what is to be played. Each is a choice for a player who is offered it, and
// plain text for the others.
#pragma once

#include "client/ui/context.hpp"
#include "client/ui/page.hpp"

namespace nightshift::ui {

// Adds up to four rows, downwards from the area of the first.
void add_host_rows(Page& page, const Style& style, const Context& context, Rect first);

// Adds nothing if voice is on and is not this player's to switch off.
void add_voice_row(Page& page, const Style& style, const View& view, Rect area);

}  // namespace nightshift::ui
