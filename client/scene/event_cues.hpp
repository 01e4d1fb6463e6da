// The sounds of what has just happened in the game.
#pragma once

#include "client/scene/frame.hpp"

namespace nightshift::staging {

// The player through whose eyes the picture is seen; none for any other camera.
EntityId hearer_of(const Frame& frame);

void add_event_cues(const Frame& frame, std::vector<Cue>& cues);

}  // namespace nightshift::staging
