// Furniture as others notice it: wreckage underfoot, and the standing pieces in Grinny's senses.
#pragma once

#include "server/modes/overtime/rules/context.hpp"

namespace nightshift::overtime {

// Wreckage is noisy to cross, however slowly.
void cross_wreckage(const Context& context, sim::Seat seat);

void sense_furniture(const ConstContext& context, Senses& senses);

}  // namespace nightshift::overtime
