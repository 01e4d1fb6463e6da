// Items, chores and marks as props: where they lie, and in the player's hands.
#pragma once

#include "client/scene/body_animator.hpp"
#include "shared/modes/night_watch/kinds.hpp"

namespace nightshift::scene {

// Adds to the scene's props, and to its figures the hands that hold them. It needs the scene's
// camera.
void place_belongings(const Frame& frame, const BodyAnimator& bodies, Scene& scene);

}  // namespace nightshift::scene
