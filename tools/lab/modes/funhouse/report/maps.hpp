// Draws the report's maps of Funhouse: the time spent in each cell, and one round's maze.
#pragma once

#include <span>

#include "tools/lab/modes/funhouse/report/batch_stats.hpp"
#include "tools/lab/report/fields.hpp"

namespace nightshift::lab {

// The level map covers only the rings that the games were played in.
LevelMap maze_level_map(std::span<const BatchStats> batches);

// For each script, maps of the player's and the opponent's time and defeats, on shared scales.
FieldList cell_maps(const LevelMap& level_map, std::span<const BatchStats> batches);

// A game's last round, with its doors, its trails, and the `frame` of each flash.
Fields round_map(const LevelMap& level_map, const GameStats& stats, const Gaze& frame);

}  // namespace nightshift::lab
