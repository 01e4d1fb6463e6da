// The player's sanity, and the hallucinations that come when it is low.
#pragma once

#include "server/modes/night_watch/rules/context.hpp"

namespace nightshift::night_watch {

inline constexpr float full_sanity = 100;

inline constexpr std::array phantom_guises{entity_state::figure, entity_state::murmur,
                                           entity_state::footsteps, entity_state::knocking};

void change_sanity(NightState& mode_state, float change);

// Takes sanity for a fright. Frights alone never take it below `frayed`.
void fray_nerves(const Context& context, float cost);

// Sanity as the gauge shows it, which is 0 only when none is left.
int sanity_reading(const NightState& mode_state);

// During a round, drains sanity for the sight of Grinny and for darkness.
void wear_nerves(const Context& context);

void hallucinate(const Context& context);

}  // namespace nightshift::night_watch
