// The player's nerves, and what they see and hear when those are worn.
#pragma once

#include "server/modes/night_watch/rules/context.hpp"

namespace nightshift::night_watch {

inline constexpr float full_sanity = 100;

inline constexpr std::array phantom_guises{entity_state::figure, entity_state::murmur,
                                           entity_state::footsteps, entity_state::knocking};

void change_sanity(NightState& mode_state, float change);

// As the gauge shows it: 0 only when none is left.
int sanity_reading(const NightState& mode_state);

// During a round, by the sight of Grinny and by the dark.
void wear_nerves(const Context& context);

void hallucinate(const Context& context);

}  // namespace nightshift::night_watch
