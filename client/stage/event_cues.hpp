// The sounds of what has just happened in the game.
#pragma once

#include "client/stage/frame.hpp"

namespace nightshift::staging {

void add_event_cues(const Frame& frame, std::vector<Cue>& cues);

}  // namespace nightshift::staging
