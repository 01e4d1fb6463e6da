// Overtime: Classic's room, with tapes to rewind, a battery, and a Grinny that has to find you.
#pragma once

#include "server/sim/rules.hpp"

namespace nightshift {

extern const Mode overtime;

}  // namespace nightshift
