// Funhouse: a dark maze of mirrors, and one flash bulb.
#pragma once

#include "server/modes/mode.hpp"

namespace nightshift::funhouse {

extern const modes::Mode mode;

}  // namespace nightshift::funhouse
