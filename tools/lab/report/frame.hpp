// What every page of a report has: the heading that says what was played, and the style.
#pragma once

#include "tools/lab/game_options.hpp"
#include "tools/lab/report/fields.hpp"

namespace nightshift::lab {

// `runs` is how many of the batch were played.
Fields heading_fields(const sim::Rules& rules, const GameOptions& game, std::size_t runs);

// Fills in one of the embedded templates.
std::string render_page(std::string_view name, Fields fields);

}  // namespace nightshift::lab
