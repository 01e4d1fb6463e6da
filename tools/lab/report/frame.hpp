// What every page of a report has: the heading that says what was played, and the style.
#pragma once

#include "tools/lab/game_options.hpp"
#include "tools/lab/report/fields.hpp"

namespace nightshift::lab {

// `runs` is how many of the batch were played. A page about bots names them elsewhere, so its
// heading names Grinny's script in the player's place.
Fields heading_fields(const sim::Rules& rules, const GameOptions& game, std::size_t runs,
                      bool of_bots = false);

// Fills in one of the embedded templates.
std::string render_page(std::string_view name, Fields fields);

}  // namespace nightshift::lab
