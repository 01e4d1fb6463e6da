// What a player in the maze is to do next, and the door to take for it.
#pragma once

#include "server/modes/funhouse/rules/context.hpp"

namespace nightshift::funhouse {

void show_objectives(const ConstContext& context, Party party, View& view);

}  // namespace nightshift::funhouse
