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
// The `hearers` of a mode's own event that Grinny is to learn of.
inline constexpr std::uint32_t grinny_and_everyone = hearers::player(grinny_entity) * 2 - 1;

// A beam shows through an open shelf; a body in the dark does not.
bool grinny_sees(const Rules& rules, const Grinny& grinny, const Player& player,
                 const DoorSet& open);

// Notes the loudest thing that each player is doing, if Grinny is near enough to hear it.
void overhear(const Rules& rules, BySeat<Overheard>& overheard, const Players& players,
              const Grinny& grinny, std::optional<Seat> rewinder, Ticks now);

// Building blocks for a mode's `fill_senses`.
void sense_every_player(const Players& players, Senses& senses);
void sense_haunts(const Rules& rules, const State& state, Senses& senses);
void sense_visible_players(const Rules& rules, const State& state, Senses& senses);
void sense_noises(const HearingTuning& tuning, const BySeat<Overheard>& overheard, Senses& senses);

}  // namespace nightshift::sim
