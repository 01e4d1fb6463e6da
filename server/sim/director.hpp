// The director gives a game its peaks and lulls. It steers Grinny towards the players with coarse
// hints, measures the pressure on the players, and calls Grinny off at a peak.
#pragma once

#include "server/sim/rules.hpp"

namespace nightshift::sim {

// How far a hunt has gone on towards its sharpest hints, from 0 to 1.
float sharpness_of(const DirectorTuning& tuning, const Director& director, Ticks now);

// Hints grow sharper as a hunt goes on, so that nobody keeps out of the way for long. A hint never
// picks out a hideout.
void give_hint(const Rules& rules, Director& director, const Players& players, const Grinny& grinny,
               Random& random, Ticks now);

void weigh_pressure(const DirectorTuning& tuning, Director& director, const Players& players,
                    Grinny& grinny, Ticks now);

std::string_view mood_of(const Grinny& grinny);

}  // namespace nightshift::sim
