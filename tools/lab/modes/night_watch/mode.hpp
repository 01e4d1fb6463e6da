// The lab's definition of Night Watch.
#pragma once

#include "tools/lab/modes/mode.hpp"

namespace nightshift::lab {

extern const LabMode night_watch_mode;

}  // namespace nightshift::lab
