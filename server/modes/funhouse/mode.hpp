// Funhouse: a dark maze of mirrors, and one flash bulb.
#pragma once

#include "server/sim/rules.hpp"

namespace nightshift {

extern const Mode funhouse;

}  // namespace nightshift
