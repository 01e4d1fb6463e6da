// Picks the lamps that are dead or failing in one game.
#pragma once

#include "client/scene/scene.hpp"

namespace nightshift::scene {

// About a third of each room's lamps are dead, but never its last, and a third of the rest are
// failing. The view's lamp pattern picks them, and without one there are no faults.
std::vector<LampFault> lamp_faults(const Level& level, const View& view);

}  // namespace nightshift::scene
