// The lab's definition of Overtime.
#pragma once

#include "tools/lab/modes/mode.hpp"

namespace nightshift::lab {

extern const LabMode overtime_mode;

}  // namespace nightshift::lab
