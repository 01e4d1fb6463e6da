// The report's tables and charts of Funhouse's rounds.
#pragma once

#include <span>

#include "tools/lab/modes/funhouse/report/batch_stats.hpp"
#include "tools/lab/report/fields.hpp"

namespace nightshift::lab {

// For each script: how rounds ended, the flashes, and how long things took, on shared axes.
FieldList round_charts(std::span<const BatchStats> batches);

// One game's result, as a sentence.
std::string match_account(const GameStats& stats);

// A line for each of a duel's last rounds.
FieldList round_list(const GameStats& stats);

}  // namespace nightshift::lab
