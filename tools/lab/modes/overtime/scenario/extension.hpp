// What Overtime adds to the scenario language: a scene's tape, batteries and pressure.
#pragma once

#include "tools/lab/scenario/extension.hpp"

namespace nightshift::lab::scenarios {

extern const Extension overtime_extension;

}  // namespace nightshift::lab::scenarios
