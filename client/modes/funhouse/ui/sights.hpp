// The graphics on Funhouse's HUD: the camera's frame, and the marker on the next door.
#pragma once

#include "client/scene/scene.hpp"
#include "client/ui/typography.hpp"

namespace nightshift::ui {

// Marks the corners of the area that a photograph would cover. `angle` is from the centre to each
// edge.
void add_frame(scene::Overlay& overlay, const scene::Camera& camera, float angle, bool loaded,
               const Style& style);

// Adds nothing if the door is off screen.
void add_door_mark(scene::Overlay& overlay, const scene::Camera& camera, glm::vec3 sill,
                   glm::vec4 colour, const Style& style);

}  // namespace nightshift::ui
