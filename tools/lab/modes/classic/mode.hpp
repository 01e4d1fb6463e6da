// The lab's definition of Classic.
#pragma once

#include "tools/lab/modes/mode.hpp"

namespace nightshift::lab {

extern const LabMode classic_mode;

}  // namespace nightshift::lab
