// The marks on Funhouse's HUD that are not words: the camera's frame, and a door to take.
#pragma once

#include "client/scene/scene.hpp"
#include "client/ui/typography.hpp"

namespace nightshift::ui {

// The corners of what a photograph would take in: `angle` from the middle to each edge.
void add_frame(scene::Overlay& overlay, const scene::Camera& camera, float angle, bool loaded,
               const Style& style);

// Nothing, if the door is out of the picture.
void add_door_mark(scene::Overlay& overlay, const scene::Camera& camera, glm::vec3 sill,
                   glm::vec4 colour, const Style& style);

}  // namespace nightshift::ui
