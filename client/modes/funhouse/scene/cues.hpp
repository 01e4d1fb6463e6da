// What there is to hear in the hall of mirrors, where the game has already judged who hears what.
#pragma once

#include "client/scene/frame.hpp"

namespace nightshift::staging {

// Sets the maze's ambience and adds its cues, in place of the steps that moving figures have made.
// It does nothing anywhere else.
void hear_maze(const Frame& frame, Scene& scene);

}  // namespace nightshift::staging
