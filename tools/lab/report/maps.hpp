// Draws the report's maps: the level, where everyone went, and one game's trails.
#pragma once

#include <span>

#include "server/sim/rules.hpp"
#include "tools/lab/report/batch_stats.hpp"
#include "tools/lab/report/fields.hpp"

namespace nightshift::lab {

// The level on each storey that anyone set foot on, drawn once for the other maps to refer to.
FieldList floor_plans(const LevelMap& level_map, const sim::Rules& rules,
                      std::span<const BatchStats> batches);

// For each of those storeys, each script's heat, deaths and jumps, on scales that they share.
FieldList storey_maps(const LevelMap& level_map, std::span<const BatchStats> batches, bool nights);

// A game's trails, which are bold for the seconds that lead up to `moment`.
Fields trail_map(const LevelMap& level_map, const GameStats& stats, Ticks moment);

}  // namespace nightshift::lab
