// What Overtime adds to views, and to Grinny's senses.
#pragma once

#include "server/sim/vantage.hpp"

namespace nightshift::overtime {

void add_to_view(const sim::Rules& rules, const sim::State& state, const sim::Vantage& vantage,
                 View& view);

void sense(const sim::Rules& rules, const sim::State& state, Senses& senses);
void complete_senses(const sim::Rules& rules, const sim::State& state, Senses& senses);

}  // namespace nightshift::overtime
