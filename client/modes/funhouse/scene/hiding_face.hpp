// Grinny's pose while it is braced.
#pragma once

#include "client/figure/grinny/pose.hpp"

namespace nightshift::scene {

// Peekaboo: its head is bowed into both hands, and its shoulders shake with giggles.
figure::grinny::Pose hiding_face(figure::grinny::Pose pose, double seconds);

}  // namespace nightshift::scene
