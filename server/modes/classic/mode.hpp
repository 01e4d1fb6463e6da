// Classic: six tapes, one room, and Grinny after fifteen seconds.
#pragma once

#include "server/modes/mode.hpp"

namespace nightshift::classic {

extern const modes::Mode mode;

}  // namespace nightshift::classic
