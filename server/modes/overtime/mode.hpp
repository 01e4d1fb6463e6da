// Overtime: Classic's room, with tapes to rewind, a battery, and a Grinny that has to find you.
#pragma once

#include "server/modes/mode.hpp"

namespace nightshift::overtime {

extern const modes::Mode mode;

}  // namespace nightshift::overtime
