// Classic: six tapes, one room, and Grinny after fifteen seconds.
#pragma once

#include "server/sim/rules.hpp"

namespace nightshift {

extern const Mode classic;

}  // namespace nightshift
