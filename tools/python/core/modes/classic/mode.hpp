// Classic's actions and observations.
#pragma once

#include "tools/python/core/modes/mode.hpp"

namespace nightshift::gym {

extern const GymMode classic_mode;

}  // namespace nightshift::gym
