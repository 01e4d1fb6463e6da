// The table of Funhouse's keys, for the pages that a player sees before and during a game.
#pragma once

#include "client/ui/key_list.hpp"

namespace nightshift::ui {

// Four lines, downwards from `y`.
KeyList maze_keys(const Style& style);

}  // namespace nightshift::ui
