// Night Watch: five nights of hourly rounds, in the whole building.
#pragma once

#include "server/modes/mode.hpp"

namespace nightshift::night_watch {

extern const modes::Mode mode;

}  // namespace nightshift::night_watch
