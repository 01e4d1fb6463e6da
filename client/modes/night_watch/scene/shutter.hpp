// The booth's shutter and its alarm, during a lockdown.
#pragma once

#include "client/scene/frame.hpp"

namespace nightshift::scene {

// It needs the scene's camera.
void work_shutter(const Frame& frame, Scene& scene);

// How far a stand-in behind the glass has come apart, from 0 to 1.
float unravelling_in(const Frame& frame);

}  // namespace nightshift::scene
