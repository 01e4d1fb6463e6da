// Finds the rooms that a camera can see, and the part of the picture that each can cover.
#pragma once

#include <span>

#include "client/render/passes/shot.hpp"

namespace nightshift::render {

// One frustum for each room; none for a hidden room. `doors` says how far each door is open.
std::vector<std::optional<Frustum>> rooms_in_view(const Interior& interior,
                                                  const scene::Camera& camera,
                                                  const glm::mat4& world_to_clip,
                                                  std::span<const float> doors);

}  // namespace nightshift::render
