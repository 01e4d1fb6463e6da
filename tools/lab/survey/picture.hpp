// Draws a level from above for `check --picture`: each storey, where each body can go, and the
// faults.
#pragma once

#include "tools/lab/survey/level_review.hpp"
#include "tools/lab/survey/raster.hpp"

namespace nightshift::lab::survey {

// Shows the mode that has the most safe spots.
Raster draw_level(const LevelReview& review);

}  // namespace nightshift::lab::survey
