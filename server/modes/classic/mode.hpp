// Classic: six tapes, one room and Grinny, on six shifts.
#pragma once

#include "server/modes/mode.hpp"

namespace nightshift::classic {

extern const modes::Mode mode;

}  // namespace nightshift::classic
