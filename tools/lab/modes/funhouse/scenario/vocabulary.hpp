// Funhouse's vocabulary for conditions. What a player sees and hears is read from what that player
// is sent.
#pragma once

#include "tools/lab/scenario/glossary.hpp"

namespace nightshift::lab::scenarios {

void add_maze_words(Glossary& glossary, const Scope& scope);
Words maze_event_kinds();
Words maze_noise_kinds();

}  // namespace nightshift::lab::scenarios
