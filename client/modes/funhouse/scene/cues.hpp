// Funhouse's sound cues and ambience. The rules have already decided who hears what.
#pragma once

#include "client/scene/frame.hpp"

namespace nightshift::scene {

// Sets the scene's ambience, and drops the figure animation's cues that the viewer could not hear.
void hear_maze(const Frame& frame, Scene& scene);

std::optional<Cue> maze_cue_for(const Event& event, const Frame& frame);

}  // namespace nightshift::scene
