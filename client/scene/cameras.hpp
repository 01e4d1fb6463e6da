// Chooses the player whom the picture follows, and places the camera.
#pragma once

#include "client/scene/body_animator.hpp"

namespace nightshift::scene {

// The picture's height, as a share of its width.
inline constexpr float tallest_picture = 3.0F / 4;
inline constexpr float shortest_picture = 9.0F / 16;

// Null if the view has no player.
const Entity* choose_subject(const View& view, const Viewpoint& viewpoint);

// The mode that was asked for, or the overhead one if its character is not in the view.
CameraMode possible_mode(const View& view, CameraMode wanted);

Camera place_camera(const Frame& frame, const BodyAnimator& bodies, const Viewpoint& viewpoint);

// Enlarges the figures for a cutaway, and leaves out what is on the floors above it.
void fit_to_cutaway(Scene& scene);

// A point in the camera's axes: right, up, and back from the lens.
glm::vec3 as_seen_by(const Camera& camera, glm::vec3 point);
// Where that is in the picture, if it is in front: right and down from the middle, in widths.
glm::vec2 in_picture(const Camera& camera, glm::vec3 seen);

// Whether any of Grinny could be in the picture, were it standing there.
bool is_on_screen(const Camera& camera, glm::vec3 feet);

}  // namespace nightshift::scene
