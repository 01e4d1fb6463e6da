// What a player in the maze is to do next, and the door to take for it.
#pragma once

#include "server/modes/funhouse/rules/context.hpp"

namespace nightshift::maze {

void show_objectives(const Facts& facts, Party party, View& view);

}  // namespace nightshift::maze
