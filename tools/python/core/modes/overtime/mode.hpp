// Overtime's actions and observations.
#pragma once

#include "tools/python/core/modes/mode.hpp"

namespace nightshift::gym {

extern const GymMode overtime_mode;

}  // namespace nightshift::gym
