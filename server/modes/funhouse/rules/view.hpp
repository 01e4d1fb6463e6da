// What each viewer is told of the maze. A player gets nothing that their own light does not show.
#pragma once

#include "server/modes/funhouse/rules/context.hpp"

namespace nightshift::funhouse {

// With no `viewer`, the view is for a spectator.
void add_to_view(const ConstContext& context, std::optional<Party> viewer, View& view);

}  // namespace nightshift::funhouse
