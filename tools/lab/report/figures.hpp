// The report's numbers: rates and lengths with their intervals, and what Grinny's time went on.
#pragma once

#include "tools/lab/batch/comparison.hpp"
#include "tools/lab/report/fields.hpp"
#include "tools/lab/report/game_stats.hpp"

namespace nightshift::lab {

// One script's results.
Fields scores(const Summary& summary);

// The verdict, and the differences that it rests on.
Fields differences(const Comparison& comparison);

// The commonest reasons, and then all the others as one.
FieldList effort_table(const Efforts& efforts);

}  // namespace nightshift::lab
