// Night Watch: five nights of hourly rounds, in the whole building.
#pragma once

#include "server/sim/rules.hpp"

namespace nightshift {

extern const Mode night_watch;

}  // namespace nightshift
