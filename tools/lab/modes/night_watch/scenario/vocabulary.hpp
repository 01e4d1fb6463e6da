// Night Watch's vocabulary for conditions. What is on a screen is read from the player's view.
#pragma once

#include "tools/lab/scenario/glossary.hpp"

namespace nightshift::lab::scenarios {

void add_night_words(Glossary& glossary, const Scope& scope);
Words night_event_kinds();
Bodies night_bodies();
Words interaction_kinds();

}  // namespace nightshift::lab::scenarios
