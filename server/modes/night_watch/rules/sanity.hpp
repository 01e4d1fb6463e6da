// The player's nerves, and what they see and hear when those are worn.
#pragma once

#include "server/modes/night_watch/rules/context.hpp"

namespace nightshift::night {

inline constexpr float full_sanity = 100;

inline constexpr std::array phantom_guises{entity_state::figure, entity_state::murmur,
                                           entity_state::footsteps, entity_state::knocking};

void change_sanity(NightState& own, float change);

// As the gauge shows it: 0 only when none is left.
int sanity_reading(const NightState& own);

// During a round, by the sight of Grinny and by the dark.
void wear_nerves(const Shift& shift);

void hallucinate(const Shift& shift);

}  // namespace nightshift::night
