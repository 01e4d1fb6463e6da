// The report's numbers: rates and lengths with their intervals, and how Grinny spent its time.
#pragma once

#include "tools/lab/batch/comparison.hpp"
#include "tools/lab/report/fields.hpp"
#include "tools/lab/report/game_stats.hpp"

namespace nightshift::lab {

// One script's results.
Fields scores(const Summary& summary);

// The verdict, and the differences that it rests on.
Fields differences(const Comparison& comparison);

// The commonest reasons, followed by one row for all the others.
FieldList effort_table(const Efforts& efforts);

// The catches by what gave the player away, with the commonest first.
FieldList giveaway_table(const std::map<Giveaway, std::size_t>& giveaways);

}  // namespace nightshift::lab
