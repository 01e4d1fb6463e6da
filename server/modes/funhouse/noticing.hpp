// What a person would notice in Funhouse. The rules already keep a player's view to the bodies and
// doors that are lit, and place each sound roughly.
#pragma once

#include "server/bots/noticing.hpp"

namespace nightshift::funhouse {

// Whether the player's lamp shows which walls of this cell are doors.
bool lights_cell(const View& view, std::size_t cell);

extern const bots::Noticing noticing;

}  // namespace nightshift::funhouse
