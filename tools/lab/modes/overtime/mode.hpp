// Overtime in the lab.
#pragma once

#include "tools/lab/modes/mode.hpp"

namespace nightshift {

extern const LabMode overtime_mode;

}  // namespace nightshift
