// The spectator in the terminal.
#pragma once

#include "tools/lab/spectate/source.hpp"

namespace nightshift::lab::spectate {

// Draws until the user quits. Where there is no terminal to draw on, it prints a commentary.
// Throws LinkError if the server goes.
void watch_in_terminal(Source& source, const Opening& opening);

}  // namespace nightshift::lab::spectate
