// Stages what a photograph holds, for the print that ends a round of Funhouse.
#pragma once

#include "client/scene/frame.hpp"

namespace nightshift::scene {

// A spectator may be sent more than one. Null if there is none for the frame's subject.
const Entity* photograph_for(const Frame& frame);

// Replaces the camera, the figures and the lights of a scene that has a hall. Nothing in it depends
// on the time, which runs on between the rounds of a duel.
void expose(const Frame& frame, Entity photograph, Scene& scene);

}  // namespace nightshift::scene
