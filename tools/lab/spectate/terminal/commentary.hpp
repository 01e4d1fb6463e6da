// The spectator for a pipe or a log: one game, in plain text.
#pragma once

#include "tools/lab/spectate/source.hpp"

namespace nightshift::lab::spectate {

// Prints the map, then a line for each event and each change in Grinny's mind, and at the game's
// end the map again. A replay is printed at once. Throws LinkError if the server goes.
void print_commentary(Source& source, const Opening& opening);

}  // namespace nightshift::lab::spectate
