// The vents, and Grinny's way in and out of them. All of it is a function of how far through its
// climb Grinny is, so a replay can seek.
#pragma once

#include "client/figure/grinny/pose.hpp"
#include "client/scene/frame.hpp"

namespace nightshift::scene {

struct Climb {
  bool inwards = false;
  float share = 0;              // the elapsed fraction of the climb's time
  const Block* vent = nullptr;  // null if the level shows none there
  glm::vec3 mouth{0};           // on the floor, in the middle of the opening
  glm::vec3 outwards{0};        // the way that the opening faces
};

// None unless this is Grinny, vanishing or emerging.
std::optional<Climb> climb_of(const Entity& entity, const Frame& frame);

// From 0, upright, to 1, on its belly.
float crouch(const Climb& climb);

// `standing` is Grinny's pose outside the vent. Returns none while Grinny is wholly inside.
std::optional<figure::Figure> climbing_figure(const figure::grinny::Pose& standing,
                                              const Climb& climb, double seconds, glm::vec3 eye);

// Adds the grille of every vent to the scene's props, and their banging to its cues.
void hang_grilles(const Frame& frame, Scene& scene);

}  // namespace nightshift::scene
