// Turns the poses that the rules give Grinny into its animations.
#pragma once

#include "client/scene/frame.hpp"

namespace nightshift::scene {

std::optional<figure::grinny::Deed> deed_of(const Entity& grinny, const Frame& frame);

}  // namespace nightshift::scene
