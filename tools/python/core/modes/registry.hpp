// The modes that have an environment.
#pragma once

#include "tools/python/core/modes/mode.hpp"

namespace nightshift::gym {

// Throws BadInput.
const GymMode& gym_mode(std::string_view name);

}  // namespace nightshift::gym
