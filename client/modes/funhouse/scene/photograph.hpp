// Builds the scene of the photograph that ends a round of Funhouse.
#pragma once

#include "client/scene/frame.hpp"

namespace nightshift::scene {

// Chooses the photograph to show, since a spectator may be sent several. Null if there is none for
// the frame's subject.
const Entity* photograph_for(const Frame& frame);

// Replaces the camera, figures and lights of a scene that has a maze. The result does not depend on
// game time, which keeps running between the rounds of a duel.
void expose(const Frame& frame, Entity photograph, Scene& scene);

}  // namespace nightshift::scene
