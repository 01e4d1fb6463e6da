// The table of Funhouse's keys, for the pages that a player sees before and during a game.
#pragma once

#include "client/ui/typography.hpp"

namespace nightshift::ui {

// Four lines, downwards from `y`.
void add_maze_keys(scene::Overlay& overlay, const Style& style, float y);

}  // namespace nightshift::ui
