// The list that tells the player what to do next, and where.
#pragma once

#include "server/modes/night_watch/rules/context.hpp"

namespace nightshift::night_watch {

void list_objectives(const ConstContext& context, std::vector<Objective>& list);

}  // namespace nightshift::night_watch
