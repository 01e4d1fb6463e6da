// Works out what each viewer is told. Seeds, timers and whatever walls hide stay on the server.
#pragma once

#include <optional>

#include "server/sim/rules.hpp"

namespace nightshift::sim {

Briefing briefing_of(const Rules& rules);

// Fills `view`, reusing its memory, for the player in `seat`. With no seat the view is for a
// spectator, who sees everything. The session sets the take and the input counters afterwards, and
// the brain sets the thought in Grinny's mind.
void fill_view(const Rules& rules, const State& state, std::optional<Seat> seat, View& view);

// Fills `view` for a program in Grinny's seat, which is told what a script would be told.
void fill_grinnys_view(const Rules& rules, const State& state, View& view);

// Keeps only the events that `player` is told of, and removes any sign of who else heard them.
void keep_heard(EntityId player, Events& events);

// Building blocks for a mode's `fill_view`.
Entity& add_entity(View& view, EntityId id, std::string_view kind, glm::vec3 position);
void add_objective(View& view, std::string_view kind, std::size_t done, std::size_t total);
Entity& add_player(const Rules& rules, const Player& player, Seat seat, View& view);
Entity& add_grinny(const Rules& rules, const Grinny& grinny, View& view);
void show_tape(const Rules& rules, const Vantage& vantage, std::size_t tape, glm::vec3 position,
               View& view);

std::string_view name_of(Fate fate);
std::string_view name_of(GrinnyState state);

}  // namespace nightshift::sim
