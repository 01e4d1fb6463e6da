// Works out what each viewer is told. Seeds, timers and whatever walls hide stay on the server.
#pragma once

#include <optional>

#include "server/sim/rules.hpp"

namespace nightshift {

Briefing briefing_of(const Rules& rules);

// Fills `view`, reusing its memory, for the player in a seat; with no seat, for a spectator, who
// sees everything. The take and the input counters are the session's to set.
void fill_view(const Rules& rules, const State& state, std::optional<Seat> seat, View& view);

std::string_view name_of(Fate fate);
std::string_view name_of(GrinnyState state);

}  // namespace nightshift
