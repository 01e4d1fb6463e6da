// The balls that have left the bed of a pit: thrown, flung about in a search, or heaped over a
// head.
#pragma once

#include "client/modes/overtime/scene/upsets.hpp"

namespace nightshift::scene {

// Adds the thrown balls, and those that Grinny flings out of a pit that it searches.
void add_loose_balls(const Frame& frame, const Places& places, Scene& scene);

// Buries an eye in balls, but for some gaps. `heaped` runs from 0 to 1 as they pile up.
void heap_balls(glm::vec3 eye, float heaped, Search search, const Frame& frame, Scene& scene);

}  // namespace nightshift::scene
