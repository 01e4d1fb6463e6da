// The list that tells the player what to do next, and where.
#pragma once

#include "server/modes/night_watch/rules/context.hpp"

namespace nightshift::night {

void list_objectives(const Facts& facts, std::vector<Objective>& list);

}  // namespace nightshift::night
