// How doors, furniture and hideouts are shaken, opened and broken. All of it is a function of the
// view and of recent events, so a replay can seek.
#pragma once

#include "client/modes/overtime/scene/places.hpp"
#include "client/scene/frame.hpp"

namespace nightshift::scene {

// What Grinny is doing to a hideout. Both run from 0 to 1.
struct Search {
  float rattle = 0;
  float torn = 0;
};

Search search_of(EntityId hideout, const Frame& frame);

// Adds the scene's upsets, and the chains and latches on its doors.
void add_upsets(const Frame& frame, const Places& places, Scene& scene);

// From 0 to 1: how hard a crash nearby shakes a camera at this place.
float quake_at(glm::vec3 eye, const Frame& frame);

}  // namespace nightshift::scene
