// Overtime in the lab.
#pragma once

#include "tools/lab/modes/mode.hpp"

namespace nightshift::lab {

extern const LabMode overtime_mode;

}  // namespace nightshift::lab
