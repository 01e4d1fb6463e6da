// Funhouse in the lab.
#pragma once

#include "tools/lab/modes/mode.hpp"

namespace nightshift {

extern const LabMode funhouse_mode;

}  // namespace nightshift
