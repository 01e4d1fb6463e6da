// The lab's definition of Funhouse.
#pragma once

#include "tools/lab/modes/mode.hpp"

namespace nightshift::lab {

extern const LabMode funhouse_mode;

}  // namespace nightshift::lab
