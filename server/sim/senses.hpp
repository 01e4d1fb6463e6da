// Grinny's senses: all that Grinny's controller is told about the game.
#pragma once

#include "server/sim/rules.hpp"

namespace nightshift::sim {

// Reuses the memory of `senses`.
void fill_senses(const Rules& rules, const State& state, Senses& senses);
// After fill_senses(), adds what only Grinny's controller is told, but for the events.
void complete_senses(const Rules& rules, const State& state, Senses& senses);

// Whether Grinny learns of an event. The others would give away a player whom it has not found.
bool reaches_grinny(const Event& event);

// Notes the loudest thing that each player is doing, if Grinny is near enough to hear it.
void overhear(const Rules& rules, BySeat<Overheard>& overheard, const Players& players,
              const Grinny& grinny, std::optional<Seat> rewinder, Ticks now);

// Building blocks for a mode's `fill_senses`.
void sense_every_player(const Players& players, Senses& senses);
void sense_haunts(const Rules& rules, const State& state, Senses& senses);
void sense_visible_players(const Rules& rules, const State& state, Senses& senses);
void sense_noises(const HearingTuning& tuning, const BySeat<Overheard>& overheard, Senses& senses);

}  // namespace nightshift::sim
